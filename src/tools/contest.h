/* Games between two of the computer's levels, for the tools that measure them. */
#ifndef TOOLS_CONTEST_H
#define TOOLS_CONTEST_H

#include "search/engine.h"

struct contest {
    const struct engine *engine;
    void *memories[2];
    int levels[2];
};

/* False for a name that is no game's, or without memory. */
bool contest_begin(struct contest *contest, const char *game);

/* Plays a game to its end. Level 5 gets a fixed number of nodes, so a run can be repeated. */
void contest_play(const struct contest *contest, struct history *history, uint64_t seed);

/* 1, a half or 0. */
double contest_points(const struct history *history, enum side side);

#endif
