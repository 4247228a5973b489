#include "games/nodino/learn/figures.h"

enum {
    ALL_NINE = 0x1FF,
};

/* The members of `places` that would each complete a line with `held`. */
static unsigned completing(unsigned held, unsigned places)
{
    unsigned found = 0;

    for (unsigned place = 1; place <= places; place <<= 1)
        if (places & place && nodino_lines(held | place) & place)
            found |= place;
    return found;
}

unsigned nodino_marks_in(const struct nodino *position, int board, enum side side)
{
    unsigned marks = 0;

    for (int cell = 0; cell < NODINO_CELLS; cell++)
        marks |= (unsigned)(nodino_mark(position, board, cell) == side) << cell;
    return marks;
}

unsigned nodino_winning_cells(const struct nodino *position, int board, enum side side)
{
    if (nodino_closed(position) >> board & 1)
        return 0;
    return completing(nodino_marks_in(position, board, side),
                      nodino_marks_in(position, board, SIDE_NONE));
}

static unsigned winnable_boards(const struct nodino *position, enum side side)
{
    unsigned boards = 0;

    for (int board = 0; board < NODINO_BOARDS; board++)
        if (nodino_lines(ALL_NINE & ~nodino_marks_in(position, board, side_opponent(side))))
            boards |= 1U << board;
    return boards & ~nodino_closed(position);
}

unsigned nodino_winning_boards(const struct nodino *position, enum side side)
{
    return completing(nodino_won(position, side), winnable_boards(position, side));
}

unsigned nodino_live_boards(const struct nodino *position, enum side side)
{
    return nodino_lines(nodino_won(position, side) | winnable_boards(position, side));
}

unsigned nodino_boards_on_offer(const struct nodino *position)
{
    unsigned boards = 0;

    for (int board = 0; board < NODINO_BOARDS; board++)
        if (nodino_winning_cells(position, board, nodino_turn(position)))
            boards |= 1U << board;
    return boards & nodino_playable(position);
}
