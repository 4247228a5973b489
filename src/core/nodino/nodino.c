/*
 * The rules of Nodino. Each side has a 9-bit mask for each small board, and one more for the big
 * board. In octal, a mask reads as one digit a row, bottom row first:
 *
 *     bit 0 1 2       0001 0002 0004
 *         3 4 5       0010 0020 0040
 *         6 7 8       0100 0200 0400
 */
#include "tavoliere/nodino.h"

#include "base/ascii.h"
#include "base/processor.h"

enum {
    ALL = 0777,
    TOP_ROW = 0007,
    LEFT_COLUMN = 0111,
    FALLING_DIAGONAL = 0421,
    RISING_DIAGONAL = 0124,
};

unsigned nodino_lines(unsigned set)
{
    /* Each line is found at its first cell, and the product spreads that bit along it again. */
    const unsigned rows = set & set >> 1 & set >> 2 & LEFT_COLUMN;
    const unsigned columns = set & set >> 3 & set >> 6 & TOP_ROW;
    unsigned lines = rows * TOP_ROW | columns * LEFT_COLUMN;

    if ((set & FALLING_DIAGONAL) == FALLING_DIAGONAL)
        lines |= FALLING_DIAGONAL;
    if ((set & RISING_DIAGONAL) == RISING_DIAGONAL)
        lines |= RISING_DIAGONAL;
    return lines;
}

static unsigned empty_cells(const struct nodino *position, int board)
{
    return ALL ^ (position->marks[SIDE_FIRST][board] | position->marks[SIDE_SECOND][board]);
}

static bool is_closed(const struct nodino *position, int board)
{
    return position->closed >> board & 1;
}

struct nodino nodino_start(void)
{
    return (struct nodino){.forced = NODINO_FREE, .turn = SIDE_FIRST};
}

enum side nodino_turn(const struct nodino *position)
{
    return (enum side)position->turn;
}

struct outcome nodino_outcome(const struct nodino *position)
{
    const enum side last_mover = side_opponent(nodino_turn(position));

    if (nodino_lines(position->won[last_mover]))
        return (struct outcome){ENDING_LINE, last_mover};
    if (nodino_lines(position->won[position->turn])) /* only in a position that was set up */
        return (struct outcome){ENDING_LINE, nodino_turn(position)};
    if (position->closed == ALL)
        return (struct outcome){ENDING_CLOSED, SIDE_NONE};
    return (struct outcome){ENDING_NONE, SIDE_NONE};
}

enum side nodino_mark(const struct nodino *position, int board, int cell)
{
    if (position->marks[SIDE_FIRST][board] >> cell & 1)
        return SIDE_FIRST;
    return position->marks[SIDE_SECOND][board] >> cell & 1 ? SIDE_SECOND : SIDE_NONE;
}

unsigned nodino_won(const struct nodino *position, enum side side)
{
    return position->won[side];
}

unsigned nodino_closed(const struct nodino *position)
{
    return position->closed;
}

int nodino_forced(const struct nodino *position)
{
    return position->forced;
}

unsigned nodino_playable(const struct nodino *position)
{
    if (nodino_outcome(position).ending != ENDING_NONE)
        return 0;
    return position->forced == NODINO_FREE ? ALL ^ position->closed : 1U << position->forced;
}

size_t nodino_moves(const struct nodino *position, game_move moves[GAME_MAX_MOVES])
{
    size_t count = 0;

    for (unsigned boards = nodino_playable(position); boards; boards &= boards - 1) {
        const int board = bits_lowest(boards);
        for (unsigned cells = empty_cells(position, board); cells; cells &= cells - 1)
            moves[count++] = nodino_move(board, bits_lowest(cells));
    }
    return count;
}

enum refusal nodino_check(const struct nodino *position, game_move move)
{
    const int board = nodino_move_board(move);

    if (board >= NODINO_BOARDS)
        return REFUSAL_NO_SUCH_CELL;
    if (nodino_outcome(position).ending != ENDING_NONE)
        return REFUSAL_GAME_OVER;
    if (position->forced != NODINO_FREE && board != position->forced)
        return REFUSAL_WRONG_BOARD;
    if (is_closed(position, board))
        return REFUSAL_BOARD_CLOSED;
    if (nodino_mark(position, board, nodino_move_cell(move)) != SIDE_NONE)
        return REFUSAL_CELL_TAKEN;
    return REFUSAL_NONE;
}

void nodino_play(struct nodino *position, game_move move)
{
    const enum side mover = nodino_turn(position);
    const int board = nodino_move_board(move);
    const int cell = nodino_move_cell(move);
    const uint16_t board_bit = (uint16_t)(1U << board);

    position->marks[mover][board] |= (uint16_t)(1U << cell);
    if (nodino_lines(position->marks[mover][board])) {
        position->won[mover] |= board_bit;
        position->closed |= board_bit;
    } else if (!empty_cells(position, board)) {
        position->closed |= board_bit;
    }
    /* This comes last, since the move may have closed the very board to which it sends. */
    position->forced = (int8_t)(is_closed(position, cell) ? NODINO_FREE : cell);
    position->turn = (uint8_t)side_opponent(mover);
}

enum refusal nodino_parse(const char *text, game_move *move)
{
    if (!ascii_is_digit(text[0]) || !ascii_is_digit(text[1]) || text[2] != '\0')
        return REFUSAL_NOT_A_MOVE;
    if (text[0] == '0' || text[1] == '0')
        return REFUSAL_NO_SUCH_CELL;
    *move = nodino_move(text[0] - '1', text[1] - '1');
    return REFUSAL_NONE;
}

void nodino_format(game_move move, char text[GAME_MOVE_SIZE])
{
    text[0] = (char)('1' + nodino_move_board(move));
    text[1] = (char)('1' + nodino_move_cell(move));
    text[2] = '\0';
}
