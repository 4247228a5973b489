/* Turns what ncurses reads into events. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include <stdbool.h>

#include "term/event.h"

/* Call it once ncurses has started. */
void input_start(bool mouse);

/* Returns false, at once, if no input is waiting. Input with no meaning gives EVENT_TICK. */
bool input_read(struct event *event);

#endif
