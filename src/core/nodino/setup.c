/* Nodino's positions, from their marks or their text. */
#include "core/nodino/notation.h"
#include "core/position_text.h"

enum {
    ALL = 0777,
    ALL_CELLS = NODINO_BOARDS * NODINO_CELLS,
};

struct setup nodino_setup_of(const struct nodino *position)
{
    struct setup setup = setup_empty();

    for (int board = 0; board < NODINO_BOARDS; board++)
        for (int cell = 0; cell < NODINO_CELLS; cell++)
            setup.cells[nodino_move(board, cell)] = (uint8_t)nodino_mark(position, board, cell);
    setup.turn = nodino_turn(position);
    if (position->forced != NODINO_FREE)
        setup.restriction = nodino_move(position->forced, 0);
    return setup;
}

/* Returns false if both sides have a line there. Then it is nobody's, so that its marks show. */
static bool judge_board(struct nodino *position, int board)
{
    const unsigned first = position->marks[SIDE_FIRST][board];
    const unsigned second = position->marks[SIDE_SECOND][board];
    const bool first_has_line = nodino_lines(first) != 0;
    const bool second_has_line = nodino_lines(second) != 0;
    const bool is_won = first_has_line != second_has_line;

    if (is_won)
        position->won[first_has_line ? SIDE_FIRST : SIDE_SECOND] |= (uint16_t)(1U << board);
    if (is_won || (first | second) == ALL)
        position->closed |= (uint16_t)(1U << board);
    return !first_has_line || !second_has_line;
}

enum position_fault nodino_set_up(const struct setup *setup, struct nodino *position)
{
    const bool is_restricted = setup->restriction >= 0 && setup->restriction < ALL_CELLS;
    enum position_fault fault = POSITION_OK;

    *position = nodino_start();
    position->turn = setup->turn == SIDE_SECOND ? SIDE_SECOND : SIDE_FIRST;
    for (int board = 0; board < NODINO_BOARDS; board++) {
        for (int cell = 0; cell < NODINO_CELLS; cell++) {
            const uint8_t side = setup->cells[nodino_move(board, cell)];

            if (side < SIDE_NONE)
                position->marks[side][board] |= (uint16_t)(1U << cell);
        }
        if (!judge_board(position, board))
            fault = POSITION_TWO_LINES;
    }
    if (is_restricted && !(position->closed >> setup->restriction / NODINO_CELLS & 1))
        position->forced = (int8_t)(setup->restriction / NODINO_CELLS);

    if (position->turn != setup->turn)
        return POSITION_BAD_TURN;
    if (!is_restricted && setup->restriction != GAME_NO_CELL)
        return POSITION_BAD_RESTRICTION;
    if (nodino_lines(position->won[SIDE_FIRST]) && nodino_lines(position->won[SIDE_SECOND]))
        return POSITION_TWO_WINNERS;
    return fault;
}

static int cell_in_board(int board, int index)
{
    return index < NODINO_CELLS ? nodino_move(board, index) : GAME_NO_CELL;
}

static int cell_in_row(int row, int column)
{
    return column < NODINO_CELLS ? nodino_grid_move(row, column) : GAME_NO_CELL;
}

static int read_board(const char *word)
{
    const bool is_board = word[0] >= '1' && word[0] <= '9' && word[1] == '\0';

    return is_board ? nodino_move(word[0] - '1', 0) : GAME_NO_CELL;
}

static int read_last_move(const char *word)
{
    game_move move = 0;

    if (nodino_parse_grid(word, &move) != REFUSAL_NONE)
        return GAME_NO_CELL;
    return nodino_move(nodino_move_cell(move), 0);
}

static void write_board(int cell, char word[GAME_MOVE_SIZE])
{
    word[0] = (char)('1' + cell / NODINO_CELLS);
    word[1] = '\0';
}

/* The FEN of UGI engines has the rows of the whole grid, and the last move for a restriction. */
static const struct position_form engine_form = {
    .letters = {'x', 'o'},
    .parts = NODINO_BOARDS,
    .cell = cell_in_row,
    .read_restriction = read_last_move,
    .no_restriction = "0000",
};

const struct position_form nodino_form = {
    .letters = {'x', 'o'},
    .parts = NODINO_BOARDS,
    .cell = cell_in_board,
    .read_restriction = read_board,
    .write_restriction = write_board,
    .with_number = &engine_form,
};

enum position_fault nodino_read_position(const char *text, struct nodino *position)
{
    const struct position_reading reading = position_text_read(&nodino_form, text);
    struct nodino read;

    if (reading.fault != POSITION_OK)
        return reading.fault;

    const enum position_fault fault = nodino_set_up(&reading.setup, &read);
    if (fault == POSITION_OK)
        *position = read;
    return fault;
}

void nodino_write_position(const struct nodino *position, char text[GAME_POSITION_SIZE])
{
    const struct setup setup = nodino_setup_of(position);

    position_text_write(&nodino_form, &setup, text);
}
