/* What the coach knows of a game: how to search it, and its ideas. */
#ifndef COACH_TUTOR_H
#define COACH_TUTOR_H

#include "coach/handicap.h"
#include "coach/ideas.h"
#include "search/engine.h"

struct tutor {
    const struct engine *engine;
    const struct handicap *handicap;
    const struct idea_table *idea_table;
    /* Whether a repetition, which the solver ignores, may be near. NULL if none ever is. */
    bool (*may_repeat)(const struct history *history);
    uint64_t review_nodes;  /* for each position: about a twentieth of a second */
    uint64_t solving_nodes; /* to look for a forced win: about two seconds */
    int reach;              /* the longest win, in moves, that a puzzle can be played out to */
};

typedef const struct tutor *tutor_finder(const struct game *game);

/* A move with which the player to move wins at once, or GAME_NO_CELL. */
int tutor_winning_move(const struct game *game, const union position *position);

#endif
