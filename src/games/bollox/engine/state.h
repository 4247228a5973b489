/* A position as the engine sees it, with each empty cell's threats kept up to date; and its moves.
 */
#ifndef GAMES_BOLLOX_ENGINE_STATE_H
#define GAMES_BOLLOX_ENGINE_STATE_H

#include "games/bollox/engine/cache.h"

/* A plain value: a move is taken back by keeping a copy. Pairs are indexed by side. */
struct state {
    struct pattern_cache *cache;
    uint64_t key;
    struct bollox_set stones[2];
    uint64_t threats[2][THREAT_COUNT][GRID_DIRECTIONS][2]; /* sets of cells, as two words */
    int arrangements[LINE_COUNT];
    int hand[2];
    int turn;
    int banned;
};

void bollox_state_init(struct state *state, struct pattern_cache *cache,
                       const struct bollox *position);

/* The move must be legal, and must not win: a search stops short of the five. */
void bollox_state_play(struct state *state, game_move move);

static inline uint64_t state_key_after(const struct state *state, game_move move)
{
    const struct pattern_cache *cache = state->cache;
    const int mover = state->turn, taken = bollox_move_taken(move);

    return state->key ^ cache->turn_keys[mover][state->banned + 1] ^
           cache->turn_keys[!mover][taken + 1] ^ cache->stone_keys[mover][game_move_cell(move)] ^
           (taken == GAME_NO_CELL ? 0 : cache->stone_keys[!mover][taken]);
}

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

static inline bool state_is_drawn(const struct state *state)
{
    return state->hand[state->turn] == 0;
}

/* How a cell looks to a side, along one of its lines. */
static inline int state_look(const struct state *state, int side, int cell, int direction)
{
    const struct crossing crossing = state->cache->crossings[cell][direction];

    return state->cache->patterns[state->arrangements[crossing.line]].looks[side][crossing.at];
}

static inline struct bollox_set state_empty(const struct state *state)
{
    return set_minus(grid_cells, set_or(state->stones[0], state->stones[1]));
}

/* Those of some empty cells in which the side to move may play. */
static inline struct bollox_set state_allowed(const struct state *state, struct bollox_set cells)
{
    return state->banned == GAME_NO_CELL ? cells : set_minus(cells, set_of(state->banned));
}

static inline struct bollox_set state_threats_along(const struct state *state, int side,
                                                    enum threat threat, int direction)
{
    const uint64_t *words = state->threats[side][threat][direction];

    return (struct bollox_set){words[0], words[1]};
}

static inline struct bollox_set state_threats(const struct state *state, int side,
                                              enum threat threat)
{
    return set_or(set_or(state_threats_along(state, side, threat, 0),
                         state_threats_along(state, side, threat, 1)),
                  state_threats_along(state, side, threat, 2));
}

/* The fours and the captures: the only moves that can leave a new five to make. */
static inline struct bollox_set state_forcing(const struct state *state, int side)
{
    return set_or(state_threats(state, side, THREAT_FOUR),
                  state_threats(state, side, THREAT_CAPTURE));
}

/* The cells that make an open four, or two fours. */
static inline struct bollox_set state_double_fours(const struct state *state, int side)
{
    const struct bollox_set a = state_threats_along(state, side, THREAT_FOUR, 0),
                            b = state_threats_along(state, side, THREAT_FOUR, 1),
                            c = state_threats_along(state, side, THREAT_FOUR, 2);

    return set_or(state_threats(state, side, THREAT_OPEN_FOUR),
                  set_or(set_and(a, b), set_and(set_or(a, b), c)));
}

/*
 * The cells in which a side may make five at its turn. A ban falls on one only in a position that
 * was set up: had a captured stone made five, the game would be over.
 */
static inline struct bollox_set state_fives(const struct state *state, int side)
{
    const struct bollox_set cells = state_threats(state, side, THREAT_FIVE);

    return side == state->turn ? state_allowed(state, cells) : cells;
}

static inline bool state_has_five(const struct state *state, int side)
{
    return !set_is_empty(state_threats(state, side, THREAT_FIVE)) && state->hand[side] &&
           !set_is_empty(state_fives(state, side));
}

_Static_assert(GAME_MAX_MOVES <= 512, "choices_pick keeps a place in nine bits");

struct choice {
    game_move move;
    int16_t rank;
};

struct choices {
    int count;
    struct choice list[GAME_MAX_MOVES];
};

/* The legal moves in some empty cells, not yet ranked. Each stone to take is a move. */
void bollox_list(const struct state *state, struct bollox_set cells, struct choices *choices);

/* A move that wins at once. There must be one. */
game_move bollox_winning_move(const struct state *state);

/* Brings the best of the choices from `index` on to that place. Most lists are never finished. */
static inline struct choice choices_pick(struct choices *choices, int index)
{
    enum {
        LAST = 511
    };
    int highest = 0; /* a rank and its place as one number, so that the loop need not branch */

    for (int i = index; i < choices->count; i++) {
        const int both = (choices->list[i].rank - INT16_MIN) * (LAST + 1) + LAST - i;

        highest = both > highest ? both : highest;
    }
    const int best = LAST - (highest & LAST);
    const struct choice choice = choices->list[best];

    choices->list[best] = choices->list[index];
    choices->list[index] = choice;
    return choice;
}

#endif
