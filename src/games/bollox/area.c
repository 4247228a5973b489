/* Where to look for a move: round one of its neighbours, so that the middle gives nothing away. */
#include <stdlib.h>

#include "games/bollox/kit.h"

#define TEXT DEFINE_TEXT
#include "games/bollox/words_area.def"
#undef TEXT

enum {
    DIRECTIONS = 6,
    BEST_COUNT = 4, /* of cells to choose from */
};

static int neighbour(int cell, int direction)
{
    static const struct point steps[DIRECTIONS] = {{1, 0},  {1, 1},   {0, 1},
                                                   {-1, 0}, {-1, -1}, {0, -1}};

    return bollox_cell(bollox_cell_row(cell) + steps[direction].y,
                       bollox_cell_number(cell) + steps[direction].x);
}

static struct area empty_round(const struct bollox *position, int middle)
{
    struct area area = {.landmark = middle};

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int cell = neighbour(middle, direction);

        if (cell != GAME_NO_CELL && bollox_stone(position, cell) == SIDE_NONE &&
            cell != bollox_banned(position))
            area.cells[area.count++] = cell;
    }
    return area;
}

/* A stone is the easier to find, and an area should leave a choice. */
static int merit(const struct bollox *position, int middle)
{
    return 3 * (bollox_stone(position, middle) != SIDE_NONE) -
           2 * abs(empty_round(position, middle).count - BEST_COUNT);
}

struct phrase bollox_area(const union position *position, game_move move, struct area *area)
{
    int best = GAME_NO_CELL;
    char name[GAME_MOVE_SIZE];

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int middle = neighbour(game_move_cell(move), direction);

        if (middle != GAME_NO_CELL && (best == GAME_NO_CELL || merit(&position->bollox, middle) >
                                                                   merit(&position->bollox, best)))
            best = middle;
    }
    *area = empty_round(&position->bollox, best);
    bollox_format((game_move)best, name);
    return SAY(TEXT_AREA_ROUND, name);
}
