#include "coach/bollox/weights.h"

const int16_t bollox_tempo = 52;

const int16_t bollox_term_worth[TERM_COUNT][2] = {
    [TERM_ROOM + 1] = {13, 11},
    [TERM_ROOM + 2] = {9, -1},
    [TERM_ROOM + 3] = {24, 13},
    [TERM_SHAPE + SHAPE_TWO] = {-3, -3},
    [TERM_SHAPE + SHAPE_OPEN_TWO] = {-4, -3},
    [TERM_SHAPE + SHAPE_THREE] = {6, 6},
    [TERM_SHAPE + SHAPE_OPEN_THREE] = {10, 12},
    [TERM_SHAPE + SHAPE_FOUR] = {34, 36},
    [TERM_SHAPE + SHAPE_OPEN_FOUR] = {40, 38},
    [TERM_STONE] = {4, 4},
    [TERM_PAIR] = {6, 6},
    [TERM_TRIPLE] = {-1, 0},
    [TERM_OPEN_PAIR] = {1, -10},
    [TERM_EXPOSED_PAIR] = {-65, -72},
    [TERM_CLOSED_PAIR] = {-2, 0},
    [TERM_TOUCHED] = {-2, -1},
    [TERM_WATCHED] = {-2, 0},
    [TERM_FLANKED] = {5, 6},
    [TERM_BACKED] = {5, 5},
    [TERM_BLOCKED_TRIPLE] = {-1, -5},
};

const int16_t bollox_threat_worth[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {2, 4},
    [THREAT_THREE] = {-4, -2},
    [THREAT_THREE_PLUS] = {0, 3},
    [THREAT_OPEN_THREE] = {1, 3},
    [THREAT_OPEN_THREE_PLUS] = {8, 8},
    [THREAT_THREE_THREE] = {1, 5},
    [THREAT_FOUR] = {17, 4},
    [THREAT_FOUR_PLUS] = {35, 12},
    [THREAT_FOUR_THREE] = {-9, 15},
    [THREAT_OPEN_FOUR] = {37, 28},
    [THREAT_CAPTURES + THREAT_NONE] = {16, 9},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {31, 24},
    [THREAT_CAPTURES + THREAT_THREE] = {12, 17},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {29, 28},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {7, -9},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {-3, 1},
    [THREAT_CAPTURES + THREAT_FOUR] = {3, -10},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {0, 16},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {0, -2},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {2, 11},
};

const int16_t bollox_shape_appeal[SHAPE_COUNT][2] = {
    [SHAPE_TWO] = {6, -1},         [SHAPE_OPEN_TWO] = {17, 6}, [SHAPE_THREE] = {17, 3},
    [SHAPE_OPEN_THREE] = {50, 22}, [SHAPE_FOUR] = {52, 23},    [SHAPE_OPEN_FOUR] = {76, 57},
    [SHAPE_FIVE] = {0, 0},
};

const int16_t bollox_threat_appeal[THREAT_COUNT][2] = {
    [THREAT_TWO_TWO] = {8, 8},
    [THREAT_THREE] = {6, 12},
    [THREAT_THREE_PLUS] = {7, 13},
    [THREAT_OPEN_THREE] = {-8, 10},
    [THREAT_OPEN_THREE_PLUS] = {-1, 15},
    [THREAT_THREE_THREE] = {-8, 6},
    [THREAT_FOUR] = {6, 24},
    [THREAT_FOUR_PLUS] = {13, 26},
    [THREAT_FOUR_THREE] = {12, 22},
    [THREAT_OPEN_FOUR] = {36, 22},
    [THREAT_FIVE] = {0, 200},
    [THREAT_CAPTURES + THREAT_NONE] = {59, 19},
    [THREAT_CAPTURES + THREAT_TWO_TWO] = {52, 9},
    [THREAT_CAPTURES + THREAT_THREE] = {56, 19},
    [THREAT_CAPTURES + THREAT_THREE_PLUS] = {42, 11},
    [THREAT_CAPTURES + THREAT_OPEN_THREE] = {36, 7},
    [THREAT_CAPTURES + THREAT_OPEN_THREE_PLUS] = {24, -7},
    [THREAT_CAPTURES + THREAT_THREE_THREE] = {-1, 0},
    [THREAT_CAPTURES + THREAT_FOUR] = {40, 24},
    [THREAT_CAPTURES + THREAT_FOUR_PLUS] = {18, -1},
    [THREAT_CAPTURES + THREAT_FOUR_THREE] = {5, 0},
    [THREAT_CAPTURES + THREAT_OPEN_FOUR] = {22, 9},
};

const int16_t bollox_hint_appeal[HINT_COUNT] = {
    [HINT_AIMS] = 23,   [HINT_EXPOSES] = -25, [HINT_PAIRS] = -7, [HINT_SHIELDS] = 29,
    [HINT_TOUCHES] = 4, [HINT_ROOM] = 3,      [HINT_CROWDS] = 4,
};
