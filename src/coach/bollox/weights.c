#include "coach/bollox/weights.h"

const int16_t bollox_tempo = 66;

const int16_t bollox_term_worth[TERM_COUNT][2] = {
    [TERM_ROOM + 1] = {11, 8},
    [TERM_ROOM + 2] = {6, -6},
    [TERM_ROOM + 3] = {23, 4},
    [TERM_SHAPE + SHAPE_TWO] = {-2, -2},
    [TERM_SHAPE + SHAPE_OPEN_TWO] = {-1, 0},
    [TERM_SHAPE + SHAPE_THREE] = {8, 8},
    [TERM_SHAPE + SHAPE_OPEN_THREE] = {15, 11},
    [TERM_SHAPE + SHAPE_FOUR] = {51, 44},
    [TERM_SHAPE + SHAPE_OPEN_FOUR] = {45, 44},
    [TERM_STONE] = {2, 2},
    [TERM_PAIR] = {10, 10},
    [TERM_TRIPLE] = {-2, -1},
    [TERM_OPEN_PAIR] = {-5, -16},
    [TERM_EXPOSED_PAIR] = {-68, -76},
    [TERM_CLOSED_PAIR] = {-2, 0},
    [TERM_TOUCHED] = {-3, -1},
    [TERM_WATCHED] = {-10, -8},
    [TERM_FLANKED] = {4, 4},
    [TERM_BACKED] = {9, 9},
    [TERM_BLOCKED_TRIPLE] = {-2, -5},
};

const int16_t bollox_threat_worth[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {4, 5},
    [THREAT_THREE] = {0, 3},
    [THREAT_THREE_PLUS] = {3, 7},
    [THREAT_OPEN_THREE] = {7, 16},
    [THREAT_OPEN_THREE_PLUS] = {6, 16},
    [THREAT_THREE_THREE] = {11, 7},
    [THREAT_FOUR] = {12, 12},
    [THREAT_FOUR_PLUS] = {24, 17},
    [THREAT_FOUR_THREE] = {-6, 31},
    [THREAT_OPEN_FOUR] = {35, 39},
    [THREAT_CAPTURES + THREAT_NONE] = {19, 16},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {23, 16},
    [THREAT_CAPTURES + THREAT_THREE] = {18, 24},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {36, 27},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {8, 10},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {11, 4},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {0, 3},
    [THREAT_CAPTURES + THREAT_FOUR] = {28, 17},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {13, 19},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {0, 1},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {14, -6},
};

const int16_t bollox_shape_appeal[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {6, -3},         [SHAPE_OPEN_TWO] = {15, 5}, [SHAPE_THREE] = {19, 1},
    [SHAPE_OPEN_THREE] = {44, 11}, [SHAPE_FOUR] = {49, 25},    [SHAPE_OPEN_FOUR] = {78, 51},
    [SHAPE_FIVE] = {0, 0},
};

const int16_t bollox_threat_appeal[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {8, 5},
    [THREAT_THREE] = {7, 13},
    [THREAT_THREE_PLUS] = {8, 15},
    [THREAT_OPEN_THREE] = {1, 21},
    [THREAT_OPEN_THREE_PLUS] = {6, 26},
    [THREAT_THREE_THREE] = {1, 27},
    [THREAT_FOUR] = {11, 24},
    [THREAT_FOUR_PLUS] = {15, 27},
    [THREAT_FOUR_THREE] = {15, 31},
    [THREAT_OPEN_FOUR] = {35, 29},
    [THREAT_FIVE] = {0, 200},
    [THREAT_CAPTURES + THREAT_NONE] = {57, 16},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {52, 8},
    [THREAT_CAPTURES + THREAT_THREE] = {57, 23},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {48, 20},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {41, 18},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {19, 16},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {-6, -2},
    [THREAT_CAPTURES + THREAT_FOUR] = {42, 14},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {23, 13},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {8, 1},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {28, 14},
};

const int16_t bollox_hint_appeal[HINT_COUNT] = {
    [HINT_AIMS] = 24,   [HINT_EXPOSES] = -21, [HINT_PAIRS] = -5, [HINT_SHIELDS] = 29,
    [HINT_TOUCHES] = 4, [HINT_ROOM] = 3,      [HINT_CROWDS] = 3,
};
