/* What the solver and the verifier share: a thread on every core, each with an engine's memory. */
#ifndef TOOLS_SOLVER_CREW_H
#define TOOLS_SOLVER_CREW_H

#include "games/bollox/engine/engine.h"

/* Returns when all have finished. */
void crew_run(void (*work)(struct memory *memory));

/* One lock, for whatever they share. */
void crew_lock(void);
void crew_unlock(void);

/* Returns what it is given, but ends the program if that is NULL, for want of memory. */
void *crew_need(void *memory);

static inline struct bollox crew_after(const struct bollox *position, game_move move)
{
    struct bollox next = *position;

    bollox_play(&next, move);
    return next;
}

/* Prints a game's moves, with a space before each. */
void crew_print_line(const struct history *line);

#endif
