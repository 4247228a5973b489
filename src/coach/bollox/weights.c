#include "coach/bollox/weights.h"

const int16_t bollox_tempo = 79;

const int16_t bollox_term_worth[TERM_COUNT][2] = {
    [TERM_ROOM + 1] = {12, 8},
    [TERM_ROOM + 2] = {15, -6},
    [TERM_ROOM + 3] = {9, -5},
    [TERM_SHAPE + SHAPE_TWO] = {-2, -1},
    [TERM_SHAPE + SHAPE_OPEN_TWO] = {-1, 1},
    [TERM_SHAPE + SHAPE_THREE] = {14, 10},
    [TERM_SHAPE + SHAPE_OPEN_THREE] = {3, -8},
    [TERM_SHAPE + SHAPE_FOUR] = {48, 34},
    [TERM_SHAPE + SHAPE_OPEN_FOUR] = {71, 68},
    [TERM_STONE] = {1, 1},
    [TERM_PAIR] = {8, 11},
    [TERM_TRIPLE] = {2, -3},
    [TERM_OPEN_PAIR] = {-8, -23},
    [TERM_EXPOSED_PAIR] = {-33, -40},
    [TERM_CLOSED_PAIR] = {-1, -2},
    [TERM_TOUCHED] = {1, 5},
    [TERM_WATCHED] = {-6, -3},
    [TERM_FLANKED] = {6, 6},
    [TERM_BACKED] = {10, 11},
    [TERM_BLOCKED_TRIPLE] = {-3, -8},
};

const int16_t bollox_threat_worth[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {4, 5},
    [THREAT_THREE] = {-8, 3},
    [THREAT_THREE_PLUS] = {-5, 4},
    [THREAT_OPEN_THREE] = {21, 40},
    [THREAT_OPEN_THREE_PLUS] = {21, 39},
    [THREAT_THREE_THREE] = {38, 54},
    [THREAT_FOUR] = {30, 33},
    [THREAT_FOUR_PLUS] = {58, 43},
    [THREAT_FOUR_THREE] = {59, 91},
    [THREAT_OPEN_FOUR] = {26, 42},
    [THREAT_CAPTURES + THREAT_NONE] = {25, 11},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {29, 18},
    [THREAT_CAPTURES + THREAT_THREE] = {29, 23},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {57, 36},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {54, 46},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {21, 22},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {8, 14},
    [THREAT_CAPTURES + THREAT_FOUR] = {100, 63},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {51, 51},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {-7, 3},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {111, 45},
};

const int16_t bollox_holder_stake[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {1, 3},
    [SHAPE_OPEN_TWO] = {13, 5},
    [SHAPE_THREE] = {31, 17},
    [SHAPE_OPEN_THREE] = {94, 53},
};

const int16_t bollox_blocker_stake[SHAPE_COUNT][2] = {
    [SHAPE_OPEN_TWO] = {-2, 3}, [SHAPE_THREE] = {-2, -3},     [SHAPE_OPEN_THREE] = {13, 17},
    [SHAPE_FOUR] = {21, 38},    [SHAPE_OPEN_FOUR] = {45, 83}, [SHAPE_FIVE] = {180, 164},
};

const int16_t bollox_trapped_attack[THREAT_CAPTURES + 1][2] = {
    [THREAT_NONE] = {2, 3},         [THREAT_TWO_TWO] = {4, -1},
    [THREAT_THREE] = {9, 6},        [THREAT_THREE_PLUS] = {19, 11},
    [THREAT_OPEN_THREE] = {28, 15}, [THREAT_OPEN_THREE_PLUS] = {34, 12},
    [THREAT_THREE_THREE] = {43, 9}, [THREAT_FOUR] = {51, 22},
    [THREAT_FOUR_PLUS] = {80, 29},  [THREAT_FOUR_THREE] = {59, 59},
    [THREAT_OPEN_FOUR] = {50, 42},  [THREAT_CAPTURES] = {2, -11},
};

const int16_t bollox_trapped_defence[THREAT_CAPTURES + 1][2] = {
    [THREAT_TWO_TWO] = {-3, 5},         [THREAT_THREE] = {9, 16},
    [THREAT_THREE_PLUS] = {17, 21},     [THREAT_OPEN_THREE] = {13, 22},
    [THREAT_OPEN_THREE_PLUS] = {7, 22}, [THREAT_THREE_THREE] = {6, 33},
    [THREAT_FOUR] = {53, 123},          [THREAT_FOUR_PLUS] = {47, 108},
    [THREAT_FOUR_THREE] = {42, 78},     [THREAT_OPEN_FOUR] = {126, 244},
    [THREAT_CAPTURES] = {38, 25},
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
