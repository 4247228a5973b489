/* The full screen, behind ncurses. There is one, as there is one standard input. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include <stdbool.h>

#include "base/time.h"
#include "draw/text/canvas.h"
#include "term/capabilities.h"
#include "term/input.h"
#include "words/text.h"

struct terminal_wishes {
    enum charset charset;
    bool colour;
    bool mouse;
};

/* signals_start must have been called. */
enum terminal_fault terminal_open(struct terminal_wishes wishes);

/* Leaves the terminal as it was found. */
void terminal_close(void);

/* What can be shown, by what the terminal has said so far. Call it before drawing each frame. */
struct look terminal_look(enum graphics wanted);

/* Why that look has no pictures though a protocol was asked for. It is given once. */
const struct text *terminal_excuse(void);

struct size terminal_size(void);

/* The columns of standard output, open or not; 0 if that is no terminal. */
int terminal_width(void);

/* The next input, or INPUT_TICK at the deadline. */
struct input terminal_wait(milliseconds deadline);

/* The next input if it has been read already. */
bool terminal_poll(struct input *input);

/* Asks the terminal to put ASCII text on its clipboard. Many ignore that, and none answers. */
void terminal_copy(const char *text);

void terminal_ring(void);

void terminal_show(const struct canvas *canvas);

/* The first gives the terminal to the shell. The second stops, and takes it again after `fg`. */
void terminal_hand_back(void);
void terminal_suspend(void);

#endif
