/* The weakest practice partner, who does not look ahead. */
#ifndef COACH_NODINO_NOVICE_H
#define COACH_NODINO_NOVICE_H

#include "coach/nodino/state.h"

game_move nodino_novice_move(const struct patterns *patterns, const struct state *state,
                             uint64_t seed);

#endif
