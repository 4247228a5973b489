#include "games/nodino/engine/state.h"

const uint64_t nodino_key_factors[NODINO_BOARDS + 1] = {
    0x9CFBAC6E7687A66F, 0x4462EBFC5F915EF1, 0x2FA73207237751AB, 0xAD38835EDDD6FF55,
    0x569C803601A5BA51, 0x76B6745180B65387, 0x9ACD8ACDE5F6DB1D, 0x558298E214B044D7,
    0xEFB6FBFE8DE4AB47, 0xB339A4769DDCC6F9,
};

static unsigned pattern_of(const struct patterns *patterns, const struct nodino *position,
                           int board)
{
    unsigned pattern = 0;

    for (enum side side = SIDE_FIRST; side < SIDE_NONE; side++)
        if (nodino_won(position, side) >> board & 1)
            return PATTERN_CLOSED + (unsigned)side;
    if (nodino_closed(position) >> board & 1)
        return PATTERN_CLOSED + SIDE_NONE;
    for (int cell = 0; cell < NODINO_CELLS; cell++) {
        const enum side side = nodino_mark(position, board, cell);
        if (side != SIDE_NONE)
            pattern += ((unsigned)side + 1) * patterns->digits[1U << cell];
    }
    return pattern;
}

struct state nodino_state_of(const struct patterns *patterns, const struct nodino *position)
{
    struct state state = {
        .won = {(uint16_t)nodino_won(position, SIDE_FIRST),
                (uint16_t)nodino_won(position, SIDE_SECOND)},
        .closed = (uint16_t)nodino_closed(position),
        .playable = (uint16_t)nodino_playable(position),
        .turn = (uint8_t)nodino_turn(position),
    };

    for (int board = 0; board < NODINO_BOARDS; board++)
        state_set_board(patterns, &state, board, pattern_of(patterns, position, board));
    return state;
}

int nodino_state_moves(const struct patterns *patterns, const struct state *state,
                       game_move moves[MOST_MOVES])
{
    int count = 0;

    for (unsigned boards = state->playable; boards; boards &= boards - 1) {
        const int board = bits_lowest(boards);
        const unsigned empty = state_board(patterns, state, board)->empty;

        for (unsigned cells = empty; cells; cells &= cells - 1)
            moves[count++] = nodino_move(board, bits_lowest(cells));
    }
    return count;
}

int nodino_state_gaps(const struct patterns *patterns, const struct state *state, unsigned boards)
{
    int gaps = 0;

    for (; boards; boards &= boards - 1)
        gaps += patterns->size[state_board(patterns, state, bits_lowest(boards))->empty];
    return gaps;
}

game_move nodino_state_winning_move(const struct patterns *patterns, const struct state *state)
{
    const int board = bits_lowest(state_deciders(patterns, state, state->turn) & state->playable);

    return nodino_move(board,
                       bits_lowest(state_board(patterns, state, board)->winning[state->turn]));
}
