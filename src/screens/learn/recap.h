/* The card that sums up a finished part of a course. */
#ifndef SCREENS_LEARN_RECAP_H
#define SCREENS_LEARN_RECAP_H

#include "learn/course.h"

/* Draws it where the board would be, left of the panel. False if it does not fit. */
bool recap_draw(struct canvas *canvas, struct rect panel, const struct kit *kit, enum part part);

#endif
