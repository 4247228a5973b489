/* Signals and other wake-ups. A handler only takes a note and ends the wait. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

#include "term/event.h"

enum wait_result {
    WAIT_INPUT,
    WAIT_NO_INPUT, /* the deadline, a signal or signals_wake */
    WAIT_HANG_UP,
};

/* Catches the signals that ask a program to end. Returns false if there is no pipe to be had. */
bool signals_start(void);

/* Catches Ctrl-Z and `fg` too. */
void signals_watch_stops(void);

/* Has a resize end the wait. Call it after ncurses has set its own handler. */
void signals_watch_resizes(void);

bool signals_quit_asked(void);

/* Each is true once for each time that it happened. */
bool signals_take_suspend(void);
bool signals_take_continue(void);

/* Stops the process as Ctrl-Z does, and returns when it goes on. */
void signals_stop_process(void);

/* Ends the wait. Any thread may call it. */
void signals_wake(void);

/* Sleeps until standard input has something, or until a deadline, which may be NEVER. */
enum wait_result signals_wait(milliseconds deadline);

/* Sleeps until a signal or signals_wake, whatever standard input does. False if asked to quit. */
bool signals_nap(void);

milliseconds signals_now(void);

#endif
