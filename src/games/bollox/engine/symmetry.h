/* The board's symmetries. One bit swaps left and right, and the other turns it half round. */
#ifndef GAMES_BOLLOX_ENGINE_SYMMETRY_H
#define GAMES_BOLLOX_ENGINE_SYMMETRY_H

#include "tavoliere/bollox.h"

enum {
    SYMMETRY_COUNT = 4, /* 0 changes nothing, and each undoes itself */
};

int bollox_turned_cell(int cell, int symmetry);
game_move bollox_turned_move(game_move move, int symmetry);
struct bollox bollox_turned(const struct bollox *position, int symmetry);

/* An order on whole positions, as strcmp gives one on strings. */
int bollox_compare(const struct bollox *a, const struct bollox *b);

/* The symmetry that turns a position into the first of its images, in that order. */
int bollox_standard_symmetry(const struct bollox *position);
struct bollox bollox_standard(const struct bollox *position);

#endif
