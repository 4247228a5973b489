#include "coach/bollox/weights.h"

const int16_t bollox_tempo = 77;

const int16_t bollox_term_worth[TERM_COUNT][2] = {
    [TERM_ROOM + 1] = {13, 8},
    [TERM_ROOM + 2] = {19, -5},
    [TERM_ROOM + 3] = {22, 0},
    [TERM_SHAPE + SHAPE_TWO] = {-2, -1},
    [TERM_SHAPE + SHAPE_OPEN_TWO] = {-1, 1},
    [TERM_SHAPE + SHAPE_THREE] = {9, 7},
    [TERM_SHAPE + SHAPE_OPEN_THREE] = {5, -3},
    [TERM_SHAPE + SHAPE_FOUR] = {40, 33},
    [TERM_SHAPE + SHAPE_OPEN_FOUR] = {82, 73},
    [TERM_STONE] = {1, 1},
    [TERM_PAIR] = {8, 11},
    [TERM_TRIPLE] = {1, -4},
    [TERM_OPEN_PAIR] = {-6, -20},
    [TERM_EXPOSED_PAIR] = {-40, -49},
    [TERM_CLOSED_PAIR] = {-1, -3},
    [TERM_TOUCHED] = {-5, -2},
    [TERM_WATCHED] = {-14, -11},
    [TERM_FLANKED] = {7, 7},
    [TERM_BACKED] = {10, 10},
    [TERM_BLOCKED_TRIPLE] = {-1, -7},
};

const int16_t bollox_threat_worth[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {4, 5},
    [THREAT_THREE] = {-3, 6},
    [THREAT_THREE_PLUS] = {-2, 7},
    [THREAT_OPEN_THREE] = {13, 33},
    [THREAT_OPEN_THREE_PLUS] = {13, 32},
    [THREAT_THREE_THREE] = {20, 42},
    [THREAT_FOUR] = {36, 35},
    [THREAT_FOUR_PLUS] = {47, 40},
    [THREAT_FOUR_THREE] = {29, 62},
    [THREAT_OPEN_FOUR] = {55, 39},
    [THREAT_CAPTURES + THREAT_NONE] = {19, 16},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {22, 17},
    [THREAT_CAPTURES + THREAT_THREE] = {26, 30},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {50, 39},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {37, 45},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {3, 8},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {2, 1},
    [THREAT_CAPTURES + THREAT_FOUR] = {77, 55},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {39, 36},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {-4, 6},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {48, 12},
};

const int16_t bollox_holder_stake[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {1, 3},
    [SHAPE_OPEN_TWO] = {12, 7},
    [SHAPE_THREE] = {19, 16},
    [SHAPE_OPEN_THREE] = {74, 46},
};

const int16_t bollox_blocker_stake[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {2, 1},          [SHAPE_OPEN_TWO] = {-4, 2}, [SHAPE_THREE] = {-1, -2},
    [SHAPE_OPEN_THREE] = {12, 17}, [SHAPE_FOUR] = {17, 34},    [SHAPE_OPEN_FOUR] = {37, 75},
    [SHAPE_FIVE] = {167, 153},
};

const int16_t bollox_shape_appeal[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {6, -3},         [SHAPE_OPEN_TWO] = {15, 5}, [SHAPE_THREE] = {20, 2},
    [SHAPE_OPEN_THREE] = {39, 10}, [SHAPE_FOUR] = {48, 19},    [SHAPE_OPEN_FOUR] = {81, 48},
    [SHAPE_FIVE] = {0, 0},
};

const int16_t bollox_threat_appeal[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {6, 3},
    [THREAT_THREE] = {7, 12},
    [THREAT_THREE_PLUS] = {8, 13},
    [THREAT_OPEN_THREE] = {5, 21},
    [THREAT_OPEN_THREE_PLUS] = {10, 26},
    [THREAT_THREE_THREE] = {6, 27},
    [THREAT_FOUR] = {11, 29},
    [THREAT_FOUR_PLUS] = {15, 32},
    [THREAT_FOUR_THREE] = {14, 36},
    [THREAT_OPEN_FOUR] = {31, 31},
    [THREAT_FIVE] = {0, 200},
    [THREAT_CAPTURES + THREAT_NONE] = {55, 19},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {49, 18},
    [THREAT_CAPTURES + THREAT_THREE] = {52, 23},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {49, 15},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {44, 22},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {37, 25},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {7, -1},
    [THREAT_CAPTURES + THREAT_FOUR] = {42, 27},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {35, 23},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {16, 11},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {34, 14},
};

const int16_t bollox_hint_appeal[HINT_COUNT] = {
    [HINT_AIMS] = 24,   [HINT_EXPOSES] = -18, [HINT_PAIRS] = -4, [HINT_SHIELDS] = 24,
    [HINT_TOUCHES] = 4, [HINT_ROOM] = 2,      [HINT_CROWDS] = 3,
};
