/* Choosing a move: deeper and deeper searches from the root. */
#ifndef GAMES_NODINO_ENGINE_SEARCH_H
#define GAMES_NODINO_ENGINE_SEARCH_H

#include "coach/engine.h"
#include "games/nodino/engine/state.h"
#include "games/nodino/engine/table.h"

/* Each move's score is raised by up to `noise`, as the seed decides; a win or loss never is. */
struct search_result nodino_search(const struct patterns *patterns, struct table *table,
                                   const struct state *state, const struct search_limits *limits,
                                   int noise);

#endif
