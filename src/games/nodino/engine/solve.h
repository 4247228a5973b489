/* The exact search for a win within so many moves. */
#ifndef GAMES_NODINO_ENGINE_SOLVE_H
#define GAMES_NODINO_ENGINE_SOLVE_H

#include "games/nodino/engine/state.h"
#include "search/engine.h"

/* Keeps the contract of `solve` in engine.h. */
int nodino_solve(const struct patterns *patterns, const struct state *state, int turns,
                 const struct search_limits *limits, game_move *move);

#endif
