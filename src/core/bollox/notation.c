/* The names of Bollox's cells and moves. */
#include "tavoliere/bollox.h"

#include "base/ascii.h"
#include "core/bollox/grid.h"

int bollox_cell(int row, int number)
{
    if (row < 0 || row >= BOLLOX_ROWS || number < 1 || number > BOLLOX_NUMBERS)
        return GAME_NO_CELL;
    const int cell = row * GRID_STRIDE + number - 1;
    return bollox_is_cell(cell) ? cell : GAME_NO_CELL;
}

bool bollox_is_cell(int cell)
{
    return set_has(grid_cells, cell);
}

int bollox_cell_row(int cell)
{
    return cell / GRID_STRIDE;
}

int bollox_cell_number(int cell)
{
    return cell % GRID_STRIDE + 1;
}

/*
 * Reads a letter and its digits, and returns what follows, or NULL if the text has another shape.
 * A name of the right shape that is off the board gives GAME_NO_CELL.
 */
static const char *read_cell(const char *text, int *cell)
{
    if (!ascii_is_letter(text[0]) || !ascii_is_digit(text[1]))
        return NULL;

    const char *end = text + 1;
    int number = 0;
    for (; ascii_is_digit(*end); end++)
        if (number <= BOLLOX_NUMBERS)
            number = number * 10 + (*end - '0');
    *cell = text[1] == '0' ? GAME_NO_CELL : bollox_cell(ascii_lower(text[0]) - 'a', number);
    return end;
}

enum refusal bollox_parse(const char *text, game_move *move)
{
    int cell = GAME_NO_CELL;
    int taken = GAME_NO_CELL;
    const char *rest = read_cell(text, &cell);
    const bool captures = rest && ascii_lower(*rest) == 'x';

    if (captures)
        rest = read_cell(rest + 1, &taken);
    if (!rest || *rest != '\0')
        return REFUSAL_NOT_A_MOVE;
    if (cell == GAME_NO_CELL || (captures && taken == GAME_NO_CELL))
        return REFUSAL_NO_SUCH_CELL;
    *move = bollox_move(cell, taken);
    return REFUSAL_NONE;
}

static char *write_cell(char *text, int cell)
{
    const int number = bollox_cell_number(cell);

    *text++ = (char)('a' + bollox_cell_row(cell));
    if (number >= 10)
        *text++ = '1';
    *text++ = (char)('0' + number % 10);
    return text;
}

void bollox_format(game_move move, char text[GAME_MOVE_SIZE])
{
    char *end = write_cell(text, game_move_cell(move));

    if (bollox_move_taken(move) != GAME_NO_CELL) {
        *end++ = 'x';
        end = write_cell(end, bollox_move_taken(move));
    }
    *end = '\0';
}
