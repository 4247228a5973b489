/*
 * Counting Nodino's move sequences. Nearly all the work is in the last two plies, where a move that
 * leaves its board open need not be played: the number of replies is the room where it sends.
 */
#include "tavoliere/nodino.h"

#include "base/processor.h"

enum {
    ALL = 0777,
};

/* By set of cells. */
struct tables {
    uint16_t completing[ALL + 1]; /* the other cells that would give it a line */
    uint8_t size[ALL + 1];
};

static void fill_tables(struct tables *tables)
{
    for (unsigned set = 0; set <= ALL; set++) {
        unsigned completing = 0, size = 0;

        for (unsigned cell = 1; cell <= ALL; cell <<= 1) {
            if (set & cell)
                size++;
            else if (nodino_lines(set | cell))
                completing |= cell;
        }
        tables->completing[set] = (uint16_t)completing;
        tables->size[set] = (uint8_t)size;
    }
}

/* The room in each board: 0 in one that is closed. */
struct room {
    uint8_t in[NODINO_BOARDS];
    uint8_t total;
};

static unsigned empty_cells(const struct nodino *position, int board)
{
    return ALL ^ (position->marks[SIDE_FIRST][board] | position->marks[SIDE_SECOND][board]);
}

/* The replies to all the moves in one board. */
static unsigned count_replies(const struct tables *tables, const struct nodino *position,
                              const struct room *room, int board)
{
    const unsigned empty = empty_cells(position, board);
    const unsigned winning = tables->completing[position->marks[position->turn][board]] & empty;
    const unsigned closing = room->in[board] == 1 ? empty : winning;
    const bool decides = tables->completing[position->won[position->turn]] >> board & 1;
    unsigned replies = 0;

    for (unsigned cells = empty & ~closing; cells; cells &= cells - 1) {
        const int cell = bits_lowest(cells);
        replies += room->in[cell] ? room->in[cell] - (unsigned)(cell == board) : room->total - 1U;
    }
    for (unsigned cells = decides ? closing & ~winning : closing; cells; cells &= cells - 1) {
        const int cell = bits_lowest(cells);
        const unsigned elsewhere = (unsigned)room->total - room->in[board];
        replies += room->in[cell] && cell != board ? room->in[cell] : elsewhere;
    }
    return replies;
}

/* The depth is at least 2, and nobody has won. */
static uint64_t count(const struct tables *tables, const struct nodino *position,
                      const struct room *room, unsigned depth);

/* Counts what follows a move. The copy leaves `closed` behind, since the room says as much. */
static uint64_t count_after(const struct tables *tables, const struct nodino *position,
                            const struct room *room, int board, int cell, unsigned depth)
{
    const int mover = position->turn;
    const bool wins = tables->completing[position->marks[mover][board]] >> cell & 1;
    const uint8_t used = wins ? room->in[board] : 1;
    struct nodino next = *position;
    struct room left = *room;

    if (wins) {
        if (tables->completing[position->won[mover]] >> board & 1)
            return 0;
        next.won[mover] |= (uint16_t)(1U << board);
    }
    next.marks[mover][board] |= (uint16_t)(1U << cell);
    left.in[board] -= used;
    left.total -= used;
    next.forced = (int8_t)(left.in[cell] ? cell : NODINO_FREE);
    next.turn ^= 1;
    return count(tables, &next, &left, depth);
}

static inline uint64_t count_in_board(const struct tables *tables, const struct nodino *position,
                                      const struct room *room, int board, unsigned depth)
{
    uint64_t total = 0;

    if (depth == 2)
        return count_replies(tables, position, room, board);
    for (unsigned cells = empty_cells(position, board); cells; cells &= cells - 1)
        total += count_after(tables, position, room, board, bits_lowest(cells), depth - 1);
    return total;
}

static uint64_t count(const struct tables *tables, const struct nodino *position,
                      const struct room *room, unsigned depth)
{
    uint64_t total = 0;

    if (position->forced != NODINO_FREE)
        return count_in_board(tables, position, room, position->forced, depth);
    for (int board = 0; board < NODINO_BOARDS; board++)
        if (room->in[board])
            total += count_in_board(tables, position, room, board, depth);
    return total;
}

uint64_t nodino_perft(const struct nodino *position, unsigned depth)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t options = nodino_moves(position, moves);

    if (depth == 0)
        return 1;
    if (depth == 1 || options == 0)
        return options;

    struct tables tables;
    struct room room = {0};
    fill_tables(&tables);
    for (int board = 0; board < NODINO_BOARDS; board++) {
        if (!(position->closed >> board & 1))
            room.in[board] = tables.size[empty_cells(position, board)];
        room.total += room.in[board];
    }
    return count(&tables, position, &room, depth);
}
