/* Signals and other wake-ups. A handler only takes a note and ends the wait. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

#include "base/time.h"

/* Catches the signals that ask a program to end. Returns false if there is no pipe to be had. */
bool signals_start(void);

/* Catches Ctrl-Z, `fg` and resizing too. ncurses leaves alone those that are caught already. */
void signals_watch_stops(void);

bool signals_quit_asked(void);

/* Each is true once for each time that it happened. */
bool signals_take_suspend(void);
bool signals_take_continue(void);
bool signals_take_resize(void);

/* Stops the process as Ctrl-Z does, and returns when it goes on. */
void signals_stop_process(void);

/* Whether the terminal is ours to change. */
bool signals_in_foreground(void);

/* Stays stopped while in the background. False if asked to quit meanwhile. */
bool signals_await_foreground(void);

/* Ends the wait. Any thread may call it. */
void signals_wake(void);

/* Sleeps until a wake-up or a deadline; or, returning true, until input is ready or ended. */
bool signals_wait(milliseconds deadline);

/* Sleeps until a wake-up, whatever standard input does. False if asked to quit. */
bool signals_sleep(void);

#endif
