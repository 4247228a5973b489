/* Nodino's ideas. */
#include "games/nodino/ideas.h"
#include "games/nodino/kit.h"

/* The empty cells of an open board in which a side would win it. */
static unsigned winning_cells(const struct nodino *position, int board, enum side side)
{
    unsigned marks = 0;
    unsigned cells = 0;

    for (int cell = 0; cell < NODINO_CELLS; cell++)
        marks |= (unsigned)(nodino_mark(position, board, cell) == side) << cell;
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (nodino_mark(position, board, cell) == SIDE_NONE && nodino_lines(marks | 1U << cell))
            cells |= 1U << cell;
    return cells;
}

static bool gives_a_board(const struct nodino *after)
{
    for (int board = 0; board < NODINO_BOARDS; board++)
        if (nodino_playable(after) >> board & 1 && winning_cells(after, board, nodino_turn(after)))
            return true;
    return false;
}

static bool gives_a_free_move(const struct nodino *after)
{
    return nodino_playable(after) && nodino_forced(after) == NODINO_FREE;
}

/* Whether this move avoids something that another would do. */
static bool avoids(const struct nodino *position, game_move move,
                   bool (*does)(const struct nodino *after))
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = nodino_moves(position, moves);
    bool another_does = false;

    for (size_t i = 0; i < count; i++) {
        struct nodino after = *position;

        nodino_play(&after, moves[i]);
        if (moves[i] == move && does(&after))
            return false;
        another_does |= does(&after);
    }
    return another_does;
}

static int idea(const union position *position, game_move move)
{
    const struct nodino *before = &position->nodino;
    const enum side mover = nodino_turn(before);
    const int board = nodino_move_board(move);
    const unsigned cell = 1U << nodino_move_cell(move);
    struct nodino after = *before;

    nodino_play(&after, move);
    if (winning_cells(before, board, mover) & cell)
        return NODINO_TAKES_BOARD;
    if (winning_cells(before, board, side_opponent(mover)) & cell)
        return NODINO_BLOCKS_BOARD;
    if (avoids(before, move, gives_a_board))
        return NODINO_GIVES_NO_BOARD;
    if (avoids(before, move, gives_a_free_move))
        return NODINO_AVOIDS_FREE_MOVE;
    if (winning_cells(&after, board, mover) & ~winning_cells(before, board, mover))
        return NODINO_MAKES_TWO;
    return IDEA_NONE;
}

const struct tutor nodino_tutor = {
    .engine = &nodino_engine,
    .vocabulary = &nodino_vocabulary,
    .idea = idea,
    .review_nodes = 1000000,
    .reach = 6,
};
