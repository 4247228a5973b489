/* A guess at who stands better, with no search. */
#ifndef GAMES_BOLLOX_ENGINE_EVALUATE_H
#define GAMES_BOLLOX_ENGINE_EVALUATE_H

#include "games/bollox/engine/state.h"
#include "games/bollox/engine/weights.h"

/* An estimate for the side to move, in the units of weights.h. */
int bollox_evaluate(const struct state *state);

/* What a stone's owner stands to lose by its capture. */
int bollox_stake(const struct state *state, int cell, enum role role);

/* A side's traps: the empty cells in which its stone could be captured at once. */
struct bollox_set bollox_traps(const struct state *state, int side);

#endif
