#include "games/bollox/engine/symmetry.h"

#include "core/bollox/grid.h"

int bollox_turned_cell(int cell, int symmetry)
{
    if (cell == GAME_NO_CELL)
        return cell;

    const int row = bollox_cell_row(cell);
    const int number = symmetry & 1 ? row + 6 - bollox_cell_number(cell) : bollox_cell_number(cell);

    return symmetry & 2 ? bollox_cell(BOLLOX_ROWS - 1 - row, BOLLOX_NUMBERS + 1 - number)
                        : bollox_cell(row, number);
}

game_move bollox_turned_move(game_move move, int symmetry)
{
    return bollox_move(bollox_turned_cell(game_move_cell(move), symmetry),
                       bollox_turned_cell(bollox_move_taken(move), symmetry));
}

struct bollox bollox_turned(const struct bollox *position, int symmetry)
{
    struct bollox image = *position;

    for (int side = 0; side < 2; side++) {
        image.stones[side] = (struct bollox_set){0, 0};
        for (struct bollox_set rest = position->stones[side]; !set_is_empty(rest);)
            image.stones[side] =
                set_or(image.stones[side], set_of(bollox_turned_cell(set_pop(&rest), symmetry)));
    }
    image.banned = (int8_t)bollox_turned_cell(position->banned, symmetry);
    return image;
}

int bollox_compare(const struct bollox *a, const struct bollox *b)
{
    for (int side = 0; side < 2; side++) {
        if (a->stones[side].low != b->stones[side].low)
            return a->stones[side].low < b->stones[side].low ? -1 : 1;
        if (a->stones[side].high != b->stones[side].high)
            return a->stones[side].high < b->stones[side].high ? -1 : 1;
    }
    return a->turn != b->turn ? a->turn - b->turn : a->banned - b->banned;
}

int bollox_standard_symmetry(const struct bollox *position)
{
    struct bollox first = *position;
    int found = 0;

    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        const struct bollox image = bollox_turned(position, symmetry);

        if (bollox_compare(&image, &first) < 0) {
            first = image;
            found = symmetry;
        }
    }
    return found;
}

struct bollox bollox_standard(const struct bollox *position)
{
    return bollox_turned(position, bollox_standard_symmetry(position));
}
