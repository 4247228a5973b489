/* What the network is told about a position: which of a list of facts are true. */
#ifndef GAMES_NODINO_ENGINE_FEATURES_H
#define GAMES_NODINO_ENGINE_FEATURES_H

#include "games/nodino/engine/patterns.h"

enum {
    GRID_TURNS = 4,
    GRID_SYMMETRIES = 2 * GRID_TURNS, /* the quarter turns, and then their mirror images */
    URGENCIES = 4,                    /* grades of nearness, coarser than enum nearness */

    PER_BOARD = NODINO_BOARDS,
    PER_CELL = NODINO_BOARDS * NODINO_CELLS,
};

/* Where each run of features begins. A pair of runs is for the side that looks, then the other. */
enum {
    FEATURE_MARK = 0,
    FEATURE_WINNING = FEATURE_MARK + 2 * PER_CELL, /* a mark here would win the board */
    FEATURE_NEARNESS = FEATURE_WINNING + 2 * PER_CELL,
    FEATURE_CLOSED = FEATURE_NEARNESS + 2 * NEARNESS_COUNT * PER_BOARD,

    /* The rest are paired by the side to move. First, how each side stands in the forced board. */
    FEATURE_FORCED_OWN = FEATURE_CLOSED + PER_BOARD,
    FEATURE_FORCED_OTHER = FEATURE_FORCED_OWN + 2 * URGENCIES * PER_BOARD,
    /* The boards to which a move can send: any move, one that takes the board, and so on. */
    FEATURE_SENDING = FEATURE_FORCED_OTHER + 2 * URGENCIES * PER_BOARD,
    FEATURE_TAKING = FEATURE_SENDING + 2 * PER_BOARD,
    FEATURE_BLOCKING = FEATURE_TAKING + 2 * PER_BOARD,
    FEATURE_THREATENING = FEATURE_BLOCKING + 2 * PER_BOARD,
    FEATURE_FREE = FEATURE_THREATENING + 2 * PER_BOARD,
    FEATURE_COUNT = FEATURE_FREE + 2,

    MOST_FEATURES = NODINO_BOARDS * (3 + 2 * NODINO_CELLS) + 2 + 4 * NODINO_CELLS,
};

/* Each true feature, as either side sees it. */
struct features {
    uint16_t of[MOST_FEATURES][2];
    int count;
};

/* What each feature becomes when the whole grid is turned or mirrored. */
struct symmetries {
    uint16_t of[FEATURE_COUNT][GRID_SYMMETRIES];
};

void nodino_symmetries_init(struct symmetries *symmetries);

/* Adds the features of a board with that pattern. */
void nodino_features_of_board(const struct patterns *patterns, int board, unsigned pattern,
                              struct features *features);

/* Adds those of a side's being sent there. A closed board gives it a free move. */
void nodino_features_of_turn(const struct patterns *patterns, int board, unsigned pattern, int turn,
                             struct features *features);

#endif
