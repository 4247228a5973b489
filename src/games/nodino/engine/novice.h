/* The weakest practice partner, who does not look ahead. */
#ifndef GAMES_NODINO_ENGINE_NOVICE_H
#define GAMES_NODINO_ENGINE_NOVICE_H

#include "games/nodino/engine/state.h"

game_move nodino_novice_move(const struct patterns *patterns, const struct state *state,
                             uint64_t seed);

#endif
