/* Nodino's network in floating point, and gradient descent on it. */
#ifndef TOOLS_FIT_NODINO_MODEL_H
#define TOOLS_FIT_NODINO_MODEL_H

#include "games/nodino/engine/weights.h"

enum {
    BATCH = 256,
};

/* A position, and the points that its side to move should expect. */
struct sample {
    uint16_t pattern[NODINO_BOARDS];
    int8_t forced; /* a board, or NODINO_FREE */
    uint8_t turn : 1, is_mirrored : 1;
    float points;
};

/* Random weights. It keeps the patterns. NULL without memory; `free` ends it. */
struct fit_model *model_create(const struct patterns *patterns, uint64_t seed);

/* One step of Adam. Returns the mean squared error before it. */
double model_learn(struct fit_model *model, const struct sample batch[BATCH], float rate);

void model_round_off(const struct fit_model *model, struct weights *weights);

#endif
