/* Black's side of the solution, played out with the rules core as referee. */
#ifndef TOOLS_SOLVER_REFEREE_H
#define TOOLS_SOLVER_REFEREE_H

#include "games/bollox/engine/engine.h"

/*
 * Plays the proof of the leaf that the memory holds against every legal move of White's, down to
 * the five. Returns the number of positions that it went through, or 0 if a line is not won in so
 * many plies. Of the engine it takes nothing on trust.
 */
uint64_t referee_leaf(struct memory *memory, const struct bollox *leaf, int plies);

/*
 * Plays a game to its end, with level 5 as Black on no time at all, against a defence that the seed
 * picks. Returns whether Black won, with a proof at every move.
 */
bool referee_game(struct memory *black, struct history *game, uint64_t seed);

#endif
