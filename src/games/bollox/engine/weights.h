/* The engine's judgement, as numbers. docs/engine-bollox.md says how they were fitted. */
#ifndef GAMES_BOLLOX_ENGINE_WEIGHTS_H
#define GAMES_BOLLOX_ENGINE_WEIGHTS_H

#include "games/bollox/engine/shapes.h"

/* Whose feature it is: the side to move, or the other. */
enum role {
    MOVER,
    OPPONENT,
};

/* A feature's worth to its owner. A lead of about 90 doubles the odds of winning. */
extern const int16_t bollox_tempo;
extern const int16_t bollox_term_worth[TERM_COUNT][2];
extern const int16_t bollox_threat_worth[THREAT_COUNT][2];

/* The cost of a stone that can be captured, for each shape that it holds up and that it blocks. */
extern const int16_t bollox_holder_stake[SHAPE_COUNT][2];
extern const int16_t bollox_blocker_stake[SHAPE_COUNT][2];

/* The cost of a cell in which a stone could be captured, by the threat that it makes and stops. */
extern const int16_t bollox_trapped_attack[THREAT_CAPTURES + 1][2];
extern const int16_t bollox_trapped_defence[THREAT_CAPTURES + 1][2];

/* How promising a move is before any search, by what either side would make there. */
extern const int16_t bollox_shape_prior[SHAPE_COUNT][2];
extern const int16_t bollox_threat_prior[THREAT_COUNT][2];
extern const int16_t bollox_move_term_prior[MOVE_TERM_COUNT];

#endif
