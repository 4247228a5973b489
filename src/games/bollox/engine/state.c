#include "games/bollox/engine/state.h"

/* `changes` has the bits in which a line's old threats and its new ones differ. */
static void change_threats(struct state *state, int side, int line, uint64_t changes)
{
    const struct line_layout *layout = &state->cache->layouts[line];

    for (; changes; changes &= changes - 1) {
        const unsigned bit = (unsigned)bits_lowest(changes);
        const int cell = layout->first + (int)(bit % THREAT_BITS) * grid_steps[layout->direction];
        uint64_t *words = state->threats[side][bit / THREAT_BITS][layout->direction];

        words[cell >> 6] ^= UINT64_C(1) << (cell & 63);
    }
}

/* Places a stone if `by` is 1, and lifts it if -1. */
static void change_stone(struct state *state, int owner, int cell, int by)
{
    struct pattern_cache *cache = state->cache;

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const struct crossing crossing = cache->crossings[cell][direction];
        int *arrangement = &state->arrangements[crossing.line];
        const struct pattern *before = &cache->patterns[*arrangement];

        *arrangement += by * (owner + 1) * crossing.digit;
        const struct pattern *after = cache_pattern(cache, *arrangement);

        for (int side = 0; side < 2; side++)
            change_threats(state, side, crossing.line,
                           before->threats[side] ^ after->threats[side]);
    }
    state->stones[owner] = by > 0 ? set_or(state->stones[owner], set_of(cell))
                                  : set_minus(state->stones[owner], set_of(cell));
    state->hand[owner] -= by;
}

static void add_stones(struct state *state, int owner)
{
    for (struct bollox_set rest = state->stones[owner]; !set_is_empty(rest);) {
        const int cell = set_pop(&rest);

        for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
            const struct crossing crossing = state->cache->crossings[cell][direction];

            state->arrangements[crossing.line] += (owner + 1) * crossing.digit;
        }
        state->key ^= state->cache->stone_keys[owner][cell];
    }
}

void bollox_state_init(struct state *state, struct pattern_cache *cache,
                       const struct bollox *position)
{
    *state = (struct state){
        .cache = cache,
        .stones = {position->stones[0], position->stones[1]},
        .hand = {bollox_hand(position, SIDE_FIRST), bollox_hand(position, SIDE_SECOND)},
        .turn = (int)bollox_turn(position),
        .banned = bollox_banned(position),
    };
    state->key = cache->turn_keys[state->turn][state->banned + 1];
    for (int line = 0; line < LINE_COUNT; line++)
        state->arrangements[line] = cache->layouts[line].empty;
    for (int side = 0; side < 2; side++)
        add_stones(state, side);
    for (int line = 0; line < LINE_COUNT; line++)
        for (int side = 0; side < 2; side++)
            change_threats(state, side, line,
                           cache_pattern(cache, state->arrangements[line])->threats[side]);
}

void bollox_state_play(struct state *state, game_move move)
{
    state->key = state_key_after(state, move);
    change_stone(state, state->turn, game_move_cell(move), 1);
    state->turn = !state->turn;
    state->banned = bollox_move_taken(move);
    if (state->banned != GAME_NO_CELL)
        change_stone(state, state->turn, state->banned, -1);
}

static void add(struct choices *choices, int cell, int taken)
{
    choices->list[choices->count++] = (struct choice){bollox_move(cell, taken), 0};
}

static void add_captures(const struct state *state, struct choices *choices, int cell)
{
    const struct bollox_set own = state->stones[state->turn], enemy = state->stones[!state->turn];

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        if (!set_has(state_threats_along(state, state->turn, THREAT_CAPTURE, direction), cell))
            continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            const int step = sign * grid_steps[direction];

            if (set_has(enemy, cell + step) && set_has(enemy, cell + 2 * step) &&
                set_has(own, cell + 3 * step)) {
                add(choices, cell, cell + step);
                add(choices, cell, cell + 2 * step);
            }
        }
    }
}

void bollox_list(const struct state *state, struct bollox_set cells, struct choices *choices)
{
    const struct bollox_set allowed = state_allowed(state, cells);
    struct bollox_set captures =
        set_and(allowed, set_minus(state_threats(state, state->turn, THREAT_CAPTURE),
                                   state_threats(state, state->turn, THREAT_FIVE)));
    const struct bollox_set others = set_minus(allowed, captures);

    choices->count = 0;
    for (uint64_t rest = others.low; rest; rest &= rest - 1)
        add(choices, bits_lowest(rest), GAME_NO_CELL);
    for (uint64_t rest = others.high; rest; rest &= rest - 1)
        add(choices, 64 + bits_lowest(rest), GAME_NO_CELL);
    while (!set_is_empty(captures))
        add_captures(state, choices, set_pop(&captures));
}

game_move bollox_winning_move(const struct state *state)
{
    struct bollox_set cells = state_fives(state, state->turn);

    return bollox_move(set_pop(&cells), GAME_NO_CELL);
}
