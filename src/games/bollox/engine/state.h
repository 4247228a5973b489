/* A position as the engine sees it, with every empty cell's threats kept up to date. */
#ifndef GAMES_BOLLOX_ENGINE_STATE_H
#define GAMES_BOLLOX_ENGINE_STATE_H

#include "games/bollox/engine/cache.h"

/* A plain value: a move is taken back by keeping a copy. Pairs are indexed by side. */
struct state {
    struct pattern_cache *cache;
    struct bollox_set stones[2];
    struct bollox_set forcing[2]; /* the cells that make a four or better, or capture */
    uint64_t key;
    int arrangements[LINE_COUNT];
    int worth[2]; /* the sum of the lines' */
    uint16_t codes[2][GAME_CELL_LIMIT];
    uint8_t cells_with[2][THREAT_COUNT]; /* of no meaning for THREAT_NONE */
    int hand[2];
    int turn;
    int banned;
};

void bollox_state_init(struct state *state, struct pattern_cache *cache,
                       const struct bollox *position);

/* The move must be legal, and must not win: a search stops short of the five. */
void bollox_state_play(struct state *state, game_move move);

static inline struct state state_after(const struct state *state, game_move move)
{
    struct state next = *state;

    bollox_state_play(&next, move);
    return next;
}

static inline int state_fewest_in_hand(const struct state *state)
{
    return state->hand[state->hand[1] < state->hand[0]];
}

static inline int state_threat(const struct state *state, int side, int cell)
{
    return state->cache->threats[state->codes[side][cell]];
}

static inline bool state_is_drawn(const struct state *state)
{
    return state->hand[state->turn] == 0;
}

/* Only in a position that was set up: had a captured stone made five, the game would be over. */
static inline bool state_bans_five(const struct state *state, int side)
{
    return side == state->turn && state->banned != GAME_NO_CELL &&
           state_threat(state, side, state->banned) == THREAT_FIVE;
}

/* Whether a side has a cell that makes five, and at its turn may put a stone there. */
static inline bool state_has_five(const struct state *state, int side)
{
    const int cells = state->cells_with[side][THREAT_FIVE];

    return cells && state->hand[side] && (cells > 1 || !state_bans_five(state, side));
}

static inline bool state_has_open_four(const struct state *state, int side)
{
    return state->cells_with[side][THREAT_OPEN_FOUR] ||
           state->cells_with[side][THREAT_OPEN_FOUR + THREAT_CAPTURES];
}

#endif
