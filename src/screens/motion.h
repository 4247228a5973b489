/* What moves on a board by itself: the pulse, and the moment that a move may set off. */
#ifndef SCREENS_MOTION_H
#define SCREENS_MOTION_H

#include "coach/variation.h"
#include "screens/stack.h"

struct motion {
    milliseconds start; /* when the position came on show */
    size_t ply;
    bool follows_move; /* it came by one step forward */
};

/* Another position, or the same again, has come on show. The motion may be zeroed. */
void motion_begin(struct motion *motion, const struct screen *screen, size_t ply);

/* Sets a scene's pulse and moment as they are now, and returns when either next changes. */
milliseconds motion_apply(const struct motion *motion, const struct screen *screen,
                          const struct board *board, struct scene *scene);

/* Adds the ghosts that have appeared, one by one, since a time. Returns when the next is due. */
milliseconds motion_ghosts(const struct screen *screen, milliseconds since, struct ghosts ghosts,
                           struct scene *scene);

#endif
