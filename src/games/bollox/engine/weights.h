/* The network's numbers. src/tools/fit_bollox.c makes them, and network.c uses them. */
#ifndef GAMES_BOLLOX_ENGINE_WEIGHTS_H
#define GAMES_BOLLOX_ENGINE_WEIGHTS_H

#include <stdint.h>

#include "games/bollox/engine/shapes.h"

enum {
    CHANNELS = 16, /* the numbers that describe a cell */
    JUDGES = 16,   /* the units that weigh up the whole board */

    WEIGHT_ONE = 128,
    WEIGHT_LIMIT = 8 * WEIGHT_ONE,
    CHANNEL_LIMIT = 3 * WEIGHT_ONE, /* so that the sum of 80 cells fits in 16 bits */
    CELLS_PER_UNIT = 8,             /* the judges see the board's sum divided by this */
};

/* The weights are one table, with a column for each channel. These are its rows. */
enum {
    ROW_PROSPECT,
    ROW_CONTACT = ROW_PROSPECT + PROSPECT_COUNT,
    ROW_BANNED = ROW_CONTACT + CONTACT_COUNT,
    ROW_PLACE, /* how promising it is to put a stone in a cell */
    ROW_TAKE,  /* and to take the stone that is there */
    ROW_JUDGE,
    ROW_JUDGE_BIAS = ROW_JUDGE + JUDGES, /* in these two, a column is a judge */
    ROW_VERDICT,
    ROW_COUNT,
};

struct bollox_weights {
    int16_t rows[ROW_COUNT][CHANNELS];
};

extern const struct bollox_weights bollox_weights;

#endif
