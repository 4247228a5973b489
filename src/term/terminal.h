/* The full screen, behind ncurses. There is one, as there is one standard input. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include <stdbool.h>

#include "term/canvas.h"
#include "term/event.h"

struct terminal_wishes {
    bool colour;
    bool mouse;
};

/*
 * Returns false if input or output is no terminal, or one that is unknown or cannot move its
 * cursor. signals_start must have been called.
 */
bool terminal_open(struct terminal_wishes wishes);

/* Leaves the terminal as it was found. */
void terminal_close(void);

enum colour_depth terminal_depth(void);
struct size terminal_size(void);

/* The next event, or EVENT_TICK at the deadline. */
struct event terminal_wait(milliseconds deadline);

/* The next event if one is waiting already. */
bool terminal_poll(struct event *event);

void terminal_show(const struct canvas *canvas);

/* Hands the terminal back to the shell, and returns after `fg`. */
void terminal_suspend(void);

#endif
