/* The real program in a real terminal: a tmux server of the case's own, on a private socket. */
#ifndef SUPPORT_TMUX_H
#define SUPPORT_TMUX_H

#include <stdbool.h>

/*
 * Runs a line of sh, in place of any that runs already. When it ends, the screen shows "status N"
 * and "terminal intact", or "terminal changed" if the line left other modes than it found.
 */
void tmux_start(int width, int height, const char *command);

/* Runs a tmux command and returns its output. */
const char *tmux_command(const char *arguments);

/* Sends all the keys at once. keys.h explains the script. */
void tmux_keys(const char *script);

/* The same, but slowly enough that no Enter is taken for a key that is held down. */
void tmux_tap(const char *script);

/* Moves down a list until the row with that text is selected, and presses Enter. */
void tmux_choose(const char *label);

/* Sends bytes as they are, such as an escape sequence. */
void tmux_bytes(const char *bytes);

void tmux_resize(int width, int height);

/* The screen as text, with its colours as escape sequences if asked. */
const char *tmux_screen(bool with_colours);

/* Waits until the screen shows some text, or no longer does, and returns the screen. */
const char *tmux_expect(const char *text);
const char *tmux_expect_gone(const char *text);

/* Waits until the screen, with its colours, differs from one seen before. */
const char *tmux_expect_change(const char *before);

/* Waits for the command to end with a status and leave the terminal as it found it. */
void tmux_expect_exit(int status);

/* The process of a command that was written as TMUX_NOTE_PID "tavoliere ...". */
int tmux_pid(void);
#define TMUX_NOTE_PID "sh -c 'echo $$ >pid; exec \"$@\"' sh "

/* Pauses between two looks at something. Returns false when too many looks have failed. */
bool tmux_patience(int *looks);

#endif
