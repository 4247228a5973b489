/* Other people's ways to write a Nodino move. Each keeps the contract of nodino_parse. */
#ifndef CORE_NODINO_NOTATION_H
#define CORE_NODINO_NOTATION_H

#include "tavoliere/nodino.h"

/* The names that the linker sees. */
#define nodino_parse_compass tavoliere_nodino_parse_compass
#define nodino_parse_grid tavoliere_nodino_parse_grid

/* The move at a row and column of the whole grid, each from 0 at the top left. */
static inline game_move nodino_grid_move(int row, int column)
{
    return nodino_move(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
}

/* a1 to i9: the column from the left and the row from the bottom, so "f6" is 53. */
enum refusal nodino_parse_grid(const char *text, game_move *move);

/* The board and the cell as compass points, so "C/NE" is 53. */
enum refusal nodino_parse_compass(const char *text, game_move *move);

#endif
