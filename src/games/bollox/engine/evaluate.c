/* The state has the sum of the lines already. This adds what happens where lines cross. */
#include "games/bollox/engine/evaluate.h"

enum {
    LONG_GAME = 10, /* with fewer stones in hand than this, a lead fades towards the draw */
    WORTH_LIMIT = 4000,
};

struct danger {
    struct bollox_set exposed; /* the stones that can be captured */
    struct bollox_set traps;
};

/* A pair is at risk with an enemy stone at one end and an empty cell at the other. */
static inline void add_danger(struct danger *danger, const struct state *state, int side, int step)
{
    const struct bollox_set own = state->stones[side], enemy = state->stones[!side];
    const struct bollox_set empty = set_minus(grid_cells, set_or(own, enemy));
    const struct bollox_set own_next = set_shift(own, -step);
    const struct bollox_set risky =
        set_or(set_and(set_shift(enemy, step), set_shift(empty, -2 * step)),
               set_and(set_shift(empty, step), set_shift(enemy, -2 * step)));
    const struct bollox_set begun = set_and(risky, own);
    const struct bollox_set pairs = set_and(begun, own_next);
    const struct bollox_set traps = set_or(set_and(risky, own_next), set_shift(begun, step));

    danger->exposed = set_or(danger->exposed, set_or(pairs, set_shift(pairs, step)));
    danger->traps = set_or(danger->traps, set_and(traps, empty));
}

/* Not a loop, so that every shift is by a constant. */
static struct danger danger_to(const struct state *state, int side)
{
    struct danger danger = {{0, 0}, {0, 0}};

    add_danger(&danger, state, side, grid_steps[0]);
    add_danger(&danger, state, side, grid_steps[1]);
    add_danger(&danger, state, side, grid_steps[2]);
    return danger;
}

struct bollox_set bollox_traps(const struct state *state, int side)
{
    return danger_to(state, side).traps;
}

int bollox_stake(const struct state *state, int cell, enum role role)
{
    const struct pattern_cache *cache = state->cache;
    int stake = 0;

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const struct crossing crossing = cache->crossings[cell][direction];

        stake += cache->patterns[state->arrangements[crossing.line]].stake[role][crossing.at];
    }
    return stake;
}

/* In a trap, every threat that captures counts alike. */
static int trapped_threat(const struct state *state, int side, int cell)
{
    const int threat = state_threat(state, side, cell);

    return threat_captures(threat) ? THREAT_CAPTURES : threat;
}

static inline int crossings_worth(const struct state *state, int side, enum role role)
{
    struct danger danger = danger_to(state, side);
    int worth = 0;

    for (int threat = 0; threat < THREAT_COUNT; threat++)
        worth += state->cells_with[side][threat] * bollox_threat_worth[threat][role];
    while (!set_is_empty(danger.exposed))
        worth -= bollox_stake(state, set_pop(&danger.exposed), role);
    while (!set_is_empty(danger.traps)) {
        const int cell = set_pop(&danger.traps);

        worth -= bollox_trapped_attack[trapped_threat(state, side, cell)][role] +
                 bollox_trapped_defence[trapped_threat(state, !side, cell)][role];
    }
    return worth;
}

int bollox_evaluate(const struct state *state)
{
    const int stones_left = state_fewest_in_hand(state);
    int worth = bollox_tempo + state->worth[state->turn] +
                crossings_worth(state, state->turn, MOVER) -
                crossings_worth(state, !state->turn, OPPONENT);

    if (stones_left < LONG_GAME)
        worth = worth * (stones_left + 1) / (LONG_GAME + 1);
    if (worth > WORTH_LIMIT)
        return WORTH_LIMIT;
    return worth < -WORTH_LIMIT ? -WORTH_LIMIT : worth;
}
