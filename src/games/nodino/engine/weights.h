/*
 * The numbers of the network. Each side looks at the position in each quarter turn, and a look adds
 * up the rows of the features that it sees. The sums are clipped to 0..1 and multiplied in pairs.
 * The products of all the looks, the mover's first, feed a hidden layer, which gives the score.
 */
#ifndef GAMES_NODINO_ENGINE_WEIGHTS_H
#define GAMES_NODINO_ENGINE_WEIGHTS_H

#include "games/nodino/engine/features.h"

enum {
    LOOK_PAIRS = 16,
    SIDE_PAIRS = GRID_TURNS * LOOK_PAIRS,
    PRODUCTS = 2 * SIDE_PAIRS,
    HIDDEN = 8,
    STAGES = NODINO_BOARDS + 1, /* by the number of closed boards */

    WEIGHT_ONE = 256,
    WEIGHT_MOST = 900, /* small enough that no sum of products overflows */
};

struct weights {
    int16_t feature[FEATURE_COUNT][2 * LOOK_PAIRS];
    int16_t hidden[HIDDEN][PRODUCTS];
    int16_t hidden_bias[STAGES][HIDDEN];
    int16_t score[STAGES][HIDDEN];
};

extern const struct weights nodino_weights;

#endif
