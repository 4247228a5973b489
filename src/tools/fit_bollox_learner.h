/* Teaches the Bollox network by gradient descent. */
#ifndef TOOLS_FIT_BOLLOX_LEARNER_H
#define TOOLS_FIT_BOLLOX_LEARNER_H

#include "games/bollox/engine/cache.h"

/* A position, and what the network should say of it. */
struct example {
    struct bollox position;
    float points; /* that the side to move can expect, from 0 to 1 */
    game_move best;
};

/*
 * The errors are those of the rounded weights, as the engine has them, so that rounding costs
 * nothing. The exact ones only gather steps that are too small to show at once.
 */
struct trainer {
    struct bollox_weights rounded;
    float exact[ROW_COUNT][CHANNELS];
    float gradient[ROW_COUNT][CHANNELS];
    float momentum[ROW_COUNT][CHANNELS], variance[ROW_COUNT][CHANNELS];
};

/* Small random weights. The learner must be all zero bytes. */
void learner_init(struct trainer *learner, uint64_t *seed);

/*
 * Adds an example to the gradient, and returns the squared error in its points. The cache must
 * have the rounded weights, and the mover no five to make.
 */
double learner_study(struct trainer *learner, struct pattern_cache *cache,
                     const struct example *example);

/* Takes a step down the gradient, by Adam, and clears it. */
void learner_step(struct trainer *learner, float rate);

#endif
