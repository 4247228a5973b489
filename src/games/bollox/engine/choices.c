#include "games/bollox/engine/choices.h"

#include "games/bollox/engine/evaluate.h"

enum {
    STAKE_PER_RANK = 4,
};

static void add(struct choices *choices, int cell, int taken, int rank)
{
    choices->list[choices->count++] = (struct choice){bollox_move(cell, taken), (int16_t)rank};
}

static void add_capture(const struct state *state, struct choices *choices, int cell, int taken,
                        int rank)
{
    add(choices, cell, taken, rank + bollox_stake(state, taken, OPPONENT) / STAKE_PER_RANK);
}

static void add_captures(const struct state *state, struct choices *choices, int cell, int rank)
{
    const struct bollox_set own = state->stones[state->turn], enemy = state->stones[!state->turn];

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        if (!(state->codes[state->turn][cell] >> direction * SHAPE_BITS & SHAPE_CAPTURES))
            continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            const int step = sign * grid_steps[direction];

            if (set_has(enemy, cell + step) && set_has(enemy, cell + 2 * step) &&
                set_has(own, cell + 3 * step)) {
                add_capture(state, choices, cell, cell + step, rank);
                add_capture(state, choices, cell, cell + 2 * step, rank);
            }
        }
    }
}

static inline void add_cell(const struct state *state, struct choices *choices, int cell, int rank)
{
    const int threat = state_threat(state, state->turn, cell);

    if (cell == state->banned)
        return;
    rank += bollox_threat_prior[threat][MOVER] +
            bollox_threat_prior[state_threat(state, !state->turn, cell)][OPPONENT];
    if (threat_captures(threat))
        add_captures(state, choices, cell, rank);
    else
        add(choices, cell, GAME_NO_CELL, rank);
}

void bollox_list_all(const struct state *state, struct choices *choices)
{
    struct bollox_set empty = set_minus(grid_cells, set_or(state->stones[0], state->stones[1]));
    int16_t prior[GAME_CELL_LIMIT] = {0};

    for (int line = 0; line < LINE_COUNT; line++) {
        const struct line_layout layout = state->cache->layouts[line];
        const int8_t *along = state->cache->patterns[state->arrangements[line]].prior[state->turn];

        for (int at = 0, cell = layout.first; at < layout.length; at++, cell += layout.step)
            prior[cell] = (int16_t)(prior[cell] + along[at]);
    }
    choices->count = 0;
    while (!set_is_empty(empty)) {
        const int cell = set_pop(&empty);

        add_cell(state, choices, cell, prior[cell]);
    }
}

void bollox_list_forcing(const struct state *state, struct choices *choices)
{
    choices->count = 0;
    for (struct bollox_set rest = state->forcing[state->turn]; !set_is_empty(rest);)
        add_cell(state, choices, set_pop(&rest), 0);
}

void bollox_list_defences(const struct state *state, struct choices *choices)
{
    const int mover = state->turn, opponent = !mover;
    const bool can_block = state->cells_with[opponent][THREAT_FIVE] == 1;

    choices->count = 0;
    for (struct bollox_set rest = set_or(state->forcing[0], state->forcing[1]);
         !set_is_empty(rest);) {
        const int cell = set_pop(&rest);

        if (threat_captures(state_threat(state, mover, cell)) ||
            (can_block && state_threat(state, opponent, cell) == THREAT_FIVE))
            add_cell(state, choices, cell, 0);
    }
}

game_move bollox_winning_move(const struct state *state)
{
    struct bollox_set rest = state->forcing[state->turn];
    int cell = set_pop(&rest);

    while (cell == state->banned || state_threat(state, state->turn, cell) != THREAT_FIVE)
        cell = set_pop(&rest);
    return bollox_move(cell, GAME_NO_CELL);
}
