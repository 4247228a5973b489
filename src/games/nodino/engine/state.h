/* A position in the form that the search wants: a pattern for each board, and a few summaries. */
#ifndef GAMES_NODINO_ENGINE_STATE_H
#define GAMES_NODINO_ENGINE_STATE_H

#include "base/processor.h"
#include "games/nodino/engine/patterns.h"

enum {
    MOST_MOVES = NODINO_BOARDS * NODINO_CELLS, /* in a position, and in a game */
};

struct state {
    uint64_t key; /* of the patterns alone */
    uint16_t pattern[NODINO_BOARDS];
    uint16_t won[2];
    uint16_t threats[2]; /* the boards that a side could win with one mark */
    uint16_t hopes[2];   /* those that it has won, or still could */
    uint16_t closed;
    uint16_t playable;
    uint8_t turn;
};

/* Arbitrary odd numbers. A key is the sum of each board's pattern's key times its factor. */
extern const uint64_t nodino_key_factors[NODINO_BOARDS + 1];

struct state nodino_state_of(const struct patterns *patterns, const struct nodino *position);

/* Lists the legal moves in ascending order and returns their number. Nobody may have won. */
int nodino_state_moves(const struct patterns *patterns, const struct state *state,
                       game_move moves[MOST_MOVES]);

static inline const struct pattern *state_board(const struct patterns *patterns,
                                                const struct state *state, int board)
{
    return &patterns->of[state->pattern[board]];
}

static inline uint64_t state_key(const struct state *state)
{
    return state->key + nodino_key_factors[NODINO_BOARDS] * (2U * state->playable + state->turn);
}

/* The only board in which the next move may be, or NODINO_FREE. */
static inline int state_forced(const struct state *state)
{
    const unsigned boards = state->playable;

    return !boards || boards & (boards - 1) ? NODINO_FREE : bits_lowest(boards);
}

/* The boards in which one mark would win a side the game. */
static inline unsigned state_deciders(const struct patterns *patterns, const struct state *state,
                                      int side)
{
    return patterns->completing[state->won[side]] & state->threats[side];
}

static inline bool state_wins_at_once(const struct patterns *patterns, const struct state *state)
{
    return state_deciders(patterns, state, state->turn) & state->playable;
}

/* False only if the side can never win, though not always then. */
static inline bool state_can_still_win(const struct patterns *patterns, const struct state *state,
                                       int side)
{
    return patterns->has_line[state->hopes[side]];
}

static inline void state_set_board(const struct patterns *patterns, struct state *state, int board,
                                   unsigned pattern)
{
    const unsigned bit = 1U << board;
    const struct pattern *facts = &patterns->of[pattern];

    state->key += nodino_key_factors[board] *
                  ((uint64_t)facts->key - state_board(patterns, state, board)->key);
    state->pattern[board] = (uint16_t)pattern;
    for (int side = 0; side < 2; side++) {
        const unsigned threat = facts->winning[side] != 0;
        const unsigned hope = facts->nearness[side] != NEARNESS_SHUT_OUT;

        state->threats[side] = (uint16_t)((state->threats[side] & ~bit) | threat << board);
        state->hopes[side] = (uint16_t)((state->hopes[side] & ~bit) | hope << board);
    }
}

/* Sets *next to the state after a legal move. */
static inline void state_play(const struct patterns *patterns, const struct state *state,
                              game_move move, struct state *next)
{
    const int board = nodino_move_board(move);
    const unsigned cell = 1U << nodino_move_cell(move);
    const unsigned mover = state->turn;
    const struct pattern *before = state_board(patterns, state, board);
    unsigned pattern = state->pattern[board] + (mover + 1) * patterns->digits[cell];

    *next = *state;
    if (before->winning[mover] & cell) {
        pattern = PATTERN_CLOSED + mover;
        next->won[mover] |= (uint16_t)(1U << board);
        next->closed |= (uint16_t)(1U << board);
    } else if (before->empty == cell) {
        pattern = PATTERN_CLOSED + SIDE_NONE;
        next->closed |= (uint16_t)(1U << board);
    }
    state_set_board(patterns, next, board, pattern);
    next->playable = (uint16_t)(next->closed & cell ? GRID_ALL ^ next->closed : cell);
    next->turn = (uint8_t)(mover ^ 1);
}

/* The empty cells in a set of boards. A closed board has none. */
int nodino_state_gaps(const struct patterns *patterns, const struct state *state, unsigned boards);

/* The move that wins the game. There must be one. */
game_move nodino_state_winning_move(const struct patterns *patterns, const struct state *state);

#endif
