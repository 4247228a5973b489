/* Bollox's positions, from their stones or their text. */
#include "core/bollox/grid.h"
#include "core/position_text.h"

struct setup bollox_setup_of(const struct bollox *position)
{
    struct setup setup = {.turn = bollox_turn(position), .restriction = bollox_banned(position)};

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        setup.cells[cell] = (uint8_t)bollox_stone(position, cell);
    return setup;
}

/* Returns false if the side has too few stones for that. Its hand is then empty. */
static bool place_stones(const struct setup *setup, enum side side, struct bollox *position)
{
    int hand = BOLLOX_STONES;

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++) {
        if (setup->cells[cell] == side && bollox_is_cell(cell)) {
            position->stones[side] = set_or(position->stones[side], set_of(cell));
            hand--;
        }
    }
    position->hand[side] = (uint8_t)(hand > 0 ? hand : 0);
    return hand >= 0;
}

static bool has_five(const struct bollox *position, enum side side)
{
    for (struct bollox_set rest = position->stones[side]; !set_is_empty(rest);)
        if (bollox_in_five(position, set_pop(&rest)))
            return true;
    return false;
}

enum position_fault bollox_set_up(const struct setup *setup, struct bollox *position)
{
    enum position_fault fault = POSITION_OK;

    *position = bollox_start();
    position->turn = setup->turn == SIDE_SECOND ? SIDE_SECOND : SIDE_FIRST;
    if (bollox_is_cell(setup->restriction))
        position->banned = (int8_t)setup->restriction;
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        if (!place_stones(setup, side, position))
            fault = POSITION_TOO_MANY_PIECES;
        if (!has_five(position, side))
            continue;
        if (position->winner != SIDE_NONE)
            fault = POSITION_TWO_WINNERS;
        position->winner = (uint8_t)side;
    }

    if (position->turn != setup->turn)
        return POSITION_BAD_TURN;
    if (position->banned != setup->restriction)
        return POSITION_BAD_RESTRICTION;
    return bollox_stone(position, position->banned) == SIDE_NONE ? fault : POSITION_BAN_ON_PIECE;
}

static int cell_in_row(int row, int index)
{
    const int missing = row > BOLLOX_ROWS / 2 ? row - BOLLOX_ROWS / 2 : 0; /* g starts at g2 */

    return bollox_cell(row, missing + index + 1);
}

static int read_cell(const char *word)
{
    game_move move = 0;

    if (bollox_parse(word, &move) != REFUSAL_NONE || bollox_move_taken(move) != GAME_NO_CELL)
        return GAME_NO_CELL;
    return move;
}

static void write_cell(int cell, char word[GAME_MOVE_SIZE])
{
    bollox_format(bollox_move(cell, GAME_NO_CELL), word);
}

const struct position_form bollox_form = {
    .letters = {'b', 'w'},
    .parts = BOLLOX_ROWS,
    .cell = cell_in_row,
    .read_restriction = read_cell,
    .write_restriction = write_cell,
};

enum position_fault bollox_read_position(const char *text, struct bollox *position)
{
    const struct position_reading reading = position_text_read(&bollox_form, text);
    struct bollox read;

    if (reading.fault != POSITION_OK)
        return reading.fault;

    const enum position_fault fault = bollox_set_up(&reading.setup, &read);
    if (fault == POSITION_OK)
        *position = read;
    return fault;
}

void bollox_write_position(const struct bollox *position, char text[GAME_POSITION_SIZE])
{
    const struct setup setup = bollox_setup_of(position);

    position_text_write(&bollox_form, &setup, text);
}
