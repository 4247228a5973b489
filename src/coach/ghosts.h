/* The part of a line that is worth showing, as ghost pieces or in words. */
#ifndef COACH_GHOSTS_H
#define COACH_GHOSTS_H

#include "board/kit.h"
#include "coach/variation.h"

struct ghosts {
    enum side first;
    const game_move *moves; /* in the line, which must outlast them */
    int count;
};

/* From one ply on: to the end if the game ends there, else a few moves and up to `point`. */
struct ghosts ghosts_of(const struct game *game, const struct variation *line, int from, int point);

/* "f7, e4, f8" */
struct phrase ghosts_in_words(const struct game *game, struct ghosts ghosts);

#endif
