#include "games/bollox/engine/weights.h"

const int16_t bollox_tempo = 88;

const int16_t bollox_term_worth[TERM_COUNT][2] = {
    [TERM_ROOM + 1] = {13, 9},
    [TERM_ROOM + 2] = {20, -7},
    [TERM_ROOM + 3] = {21, 2},
    [TERM_OF_SHAPE(SHAPE_TWO)] = {-2, -1},
    [TERM_OF_SHAPE(SHAPE_OPEN_TWO)] = {0, 2},
    [TERM_OF_SHAPE(SHAPE_THREE)] = {17, 8},
    [TERM_OF_SHAPE(SHAPE_OPEN_THREE)] = {5, -7},
    [TERM_OF_SHAPE(SHAPE_FOUR)] = {34, 29},
    [TERM_OF_SHAPE(SHAPE_OPEN_FOUR)] = {66, 61},
    [TERM_PAIR] = {10, 14},
    [TERM_TRIPLE] = {9, 2},
    [TERM_OPEN_PAIR] = {-12, -26},
    [TERM_EXPOSED_PAIR] = {-38, -41},
    [TERM_CLOSED_PAIR] = {2, -3},
    [TERM_TOUCHED] = {1, 6},
    [TERM_WATCHED] = {-5, -2},
    [TERM_FLANKED] = {11, 13},
    [TERM_BACKED] = {16, 18},
    [TERM_BLOCKED_TRIPLE] = {-7, -11},
};

const int16_t bollox_threat_worth[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {4, 6},
    [THREAT_THREE] = {-8, 9},
    [THREAT_THREE_PLUS] = {-8, 9},
    [THREAT_OPEN_THREE] = {23, 46},
    [THREAT_OPEN_THREE_PLUS] = {21, 45},
    [THREAT_THREE_THREE] = {16, 53},
    [THREAT_FOUR] = {51, 49},
    [THREAT_FOUR_PLUS] = {71, 57},
    [THREAT_FOUR_THREE] = {98, 110},
    [THREAT_OPEN_FOUR] = {39, 61},
    [THREAT_CAPTURES + THREAT_NONE] = {23, 7},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {40, 31},
    [THREAT_CAPTURES + THREAT_THREE] = {35, 17},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {45, 41},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {64, 55},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {-12, 19},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {13, 28},
    [THREAT_CAPTURES + THREAT_FOUR] = {127, 76},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {23, 43},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {-7, 26},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {25, 53},
};

const int16_t bollox_holder_stake[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {3, 6},
    [SHAPE_OPEN_TWO] = {13, 7},
    [SHAPE_THREE] = {29, 20},
    [SHAPE_OPEN_THREE] = {118, 63},
};

const int16_t bollox_blocker_stake[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {-1, -2},        [SHAPE_OPEN_TWO] = {0, 4}, [SHAPE_THREE] = {3, 4},
    [SHAPE_OPEN_THREE] = {15, 16}, [SHAPE_FOUR] = {27, 49},   [SHAPE_OPEN_FOUR] = {57, 97},
    [SHAPE_FIVE] = {204, 202},
};

const int16_t bollox_trapped_attack[THREAT_CAPTURES + 1][2] = {
    [THREAT_NONE] = {3, 6},          [THREAT_TWO_TWO] = {4, 0},
    [THREAT_THREE] = {10, 10},       [THREAT_THREE_PLUS] = {21, 6},
    [THREAT_OPEN_THREE] = {34, 20},  [THREAT_OPEN_THREE_PLUS] = {42, 26},
    [THREAT_THREE_THREE] = {45, 30}, [THREAT_FOUR] = {41, 26},
    [THREAT_FOUR_PLUS] = {72, 37},   [THREAT_FOUR_THREE] = {58, 76},
    [THREAT_OPEN_FOUR] = {45, 47},   [THREAT_CAPTURES] = {4, -10},
};

const int16_t bollox_trapped_defence[THREAT_CAPTURES + 1][2] = {
    [THREAT_TWO_TWO] = {-4, 2},          [THREAT_THREE] = {12, 17},
    [THREAT_THREE_PLUS] = {20, 32},      [THREAT_OPEN_THREE] = {17, 29},
    [THREAT_OPEN_THREE_PLUS] = {16, 24}, [THREAT_THREE_THREE] = {20, 42},
    [THREAT_FOUR] = {63, 129},           [THREAT_FOUR_PLUS] = {64, 112},
    [THREAT_FOUR_THREE] = {69, 24},      [THREAT_OPEN_FOUR] = {145, 280},
    [THREAT_CAPTURES] = {50, 36},
};

const int16_t bollox_shape_prior[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {6, -2},         [SHAPE_OPEN_TWO] = {15, 4}, [SHAPE_THREE] = {19, 2},
    [SHAPE_OPEN_THREE] = {37, 11}, [SHAPE_FOUR] = {50, 19},    [SHAPE_OPEN_FOUR] = {80, 46},
    [SHAPE_FIVE] = {0, 0},
};

const int16_t bollox_threat_prior[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {6, 3},
    [THREAT_THREE] = {7, 11},
    [THREAT_THREE_PLUS] = {7, 12},
    [THREAT_OPEN_THREE] = {7, 19},
    [THREAT_OPEN_THREE_PLUS] = {12, 23},
    [THREAT_THREE_THREE] = {3, 21},
    [THREAT_FOUR] = {8, 26},
    [THREAT_FOUR_PLUS] = {12, 29},
    [THREAT_FOUR_THREE] = {15, 31},
    [THREAT_OPEN_FOUR] = {31, 31},
    [THREAT_FIVE] = {0, 200},
    [THREAT_CAPTURES + THREAT_NONE] = {53, 18},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {47, 22},
    [THREAT_CAPTURES + THREAT_THREE] = {48, 23},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {43, 17},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {45, 19},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {39, 16},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {7, 6},
    [THREAT_CAPTURES + THREAT_FOUR] = {43, 26},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {31, 19},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {13, 10},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {30, 11},
};

const int16_t bollox_move_term_prior[MOVE_TERM_COUNT] = {
    [MOVE_TERM_AIMS] = 23,    [MOVE_TERM_EXPOSES] = -17, [MOVE_TERM_PAIRS] = -2,
    [MOVE_TERM_SHIELDS] = 23, [MOVE_TERM_TOUCHES] = 5,   [MOVE_TERM_ROOM] = 2,
    [MOVE_TERM_CROWDS] = 2,
};
