#include "games/bollox/engine/state.h"

#include "base/random.h"

static uint64_t stone_key(int side, int cell)
{
    return random_hash((uint64_t)side * GAME_CELL_LIMIT + (uint64_t)cell);
}

static uint64_t turn_key(const struct state *state)
{
    return stone_key(2 + 2 * state->turn, state->banned + 1);
}

static struct bollox_set set_toggle(struct bollox_set set, int cell, bool toggle)
{
    const uint64_t bit = (uint64_t)toggle << (cell & 63);
    const uint64_t high = 0 - (uint64_t)(cell >> 6);

    return (struct bollox_set){set.low ^ (bit & ~high), set.high ^ (bit & high)};
}

/* `changes` has SHAPE_BITS for each cell of the line: its old shape, exclusive-or its new one. */
static void change_shapes(struct state *state, int side, const struct line_layout *layout,
                          int direction, uint64_t changes)
{
    const uint8_t *threats = state->cache->threats;
    const int first = layout->first, step = layout->step;
    struct bollox_set forcing = state->forcing[side];

    while (changes) {
        const unsigned at = (unsigned)bits_lowest(changes) / SHAPE_BITS;
        const uint64_t change = changes >> at * SHAPE_BITS & (SHAPE_MASK | SHAPE_CAPTURES);
        const int cell = first + (int)at * step;
        const uint16_t old_code = state->codes[side][cell];
        const uint16_t code = (uint16_t)(old_code ^ change << direction * SHAPE_BITS);
        const int before = threats[old_code], after = threats[code];

        state->codes[side][cell] = code;
        state->cells_with[side][before]--;
        state->cells_with[side][after]++;
        forcing = set_toggle(forcing, cell, (before >= THREAT_FOUR) != (after >= THREAT_FOUR));
        changes ^= change << at * SHAPE_BITS;
    }
    state->forcing[side] = forcing;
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

        for (int side = 0; side < 2; side++) {
            state->worth[side] += after->worth[side] - before->worth[side];
            change_shapes(state, side, &cache->layouts[crossing.line], direction,
                          before->shapes[side] ^ after->shapes[side]);
        }
    }
    state->stones[owner] = set_toggle(state->stones[owner], cell, true);
    state->hand[owner] -= by;
    state->key ^= stone_key(owner, cell);
}

void bollox_state_init(struct state *state, struct pattern_cache *cache,
                       const struct bollox *position)
{
    *state = (struct state){
        .cache = cache,
        .hand = {BOLLOX_STONES, BOLLOX_STONES},
        .turn = (int)bollox_turn(position),
        .banned = bollox_banned(position),
    };
    state->key = turn_key(state);
    for (int line = 0; line < LINE_COUNT; line++) {
        state->arrangements[line] = cache->layouts[line].empty;
        for (int side = 0; side < 2; side++)
            state->worth[side] += cache_pattern(cache, state->arrangements[line])->worth[side];
    }
    for (struct bollox_set rest = grid_cells; !set_is_empty(rest);) {
        const int cell = set_pop(&rest);
        const enum side owner = bollox_stone(position, cell);

        if (owner != SIDE_NONE)
            change_stone(state, (int)owner, cell, 1);
    }
}

void bollox_state_play(struct state *state, game_move move)
{
    state->key ^= turn_key(state);
    change_stone(state, state->turn, game_move_cell(move), 1);
    state->turn = !state->turn;
    state->banned = bollox_move_taken(move);
    if (state->banned != GAME_NO_CELL)
        change_stone(state, state->turn, state->banned, -1);
    state->key ^= turn_key(state);
}
