/* A proof-number search, for wins that lie too deep for the alpha-beta search to prove. */
#ifndef GAMES_BOLLOX_ENGINE_PROVE_H
#define GAMES_BOLLOX_ENGINE_PROVE_H

#include "games/bollox/engine/search.h"

/*
 * Tries to prove that `attacker` wins, until the search has counted `last_node` or is spent; a
 * later call goes on from there. Returns the score for the side to move, with its best move, or 0.
 * That side must have no five to make.
 */
int bollox_prove(struct search *search, const struct state *state, int attacker, uint64_t last_node,
                 game_move *move);

#endif
