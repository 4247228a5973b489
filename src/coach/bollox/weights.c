#include "coach/bollox/weights.h"

const int16_t bollox_tempo = 30;

const int16_t bollox_term_worth[TERM_COUNT][2] = {
    [TERM_ROOM + 0] = {1, 1},    [TERM_ROOM + 1] = {4, 4},         [TERM_ROOM + 2] = {14, 12},
    [TERM_ROOM + 3] = {36, 28},  [TERM_ROOM + 4] = {40, 40},       [TERM_STONE] = {6, 6},
    [TERM_OPEN_PAIR] = {-5, -7}, [TERM_EXPOSED_PAIR] = {-30, -80},
};

const int16_t bollox_threat_worth[2][THREAT_COUNT] = {
    {0, 4, 2, 8, 10, 20, 80, 10, 30, 120, 200, 0, 0, 4, 2, 8, 30, 40, 100, 80, 90, 200, 300, 0},
    {0, 3, 2, 5, 6, 12, 25, 8, 15, 35, 40, 0, 0, 3, 2, 5, 10, 15, 30, 20, 30, 50, 60, 0},
};

const int16_t bollox_shape_appeal[SHAPE_COUNT][2] = {
    {0, 0}, {3, 2}, {8, 5}, {9, 6}, {20, 12}, {18, 14}, {50, 40}, {60, 60},
};

const int16_t bollox_threat_appeal[2][THREAT_COUNT] = {
    {0, 2, 0, 3, 0, 5, 20, 0, 8, 35, 50, 90, 40, 42, 40, 43, 45, 50, 60, 60, 68, 85, 100, 0},
    {0, 1, 0, 2, 0, 3, 12, 0, 5, 20, 25, 90, 20, 21, 20, 22, 22, 25, 32, 28, 32, 40, 45, 0},
};

const int16_t bollox_hint_appeal[HINT_COUNT] = {10, -14, -2, 0, 1, 1, 1};
