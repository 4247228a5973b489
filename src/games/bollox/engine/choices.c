#include "games/bollox/engine/choices.h"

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
