#include "games/bollox/engine/threats.h"

/* Two ways to five, made by one stone. */
struct double_four {
    struct bollox_set cells; /* the stone's, and those that then make five */
    struct bollox_set ends;  /* the empty ends of open pairs that hold one of its stones */
    bool is_sure;            /* none of its stones can be captured */
};

/* The stones next to a cell, and on from there. */
static struct bollox_set run_from(struct bollox_set stones, int cell, int step)
{
    struct bollox_set run = {0, 0};

    for (cell += step; set_has(stones, cell); cell += step)
        run = set_or(run, set_of(cell));
    return run;
}

/* The stones of the fives that a side could make. */
static struct bollox_set stones_of_fours(const struct state *state, int side)
{
    struct bollox_set stones = {0, 0};

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const int step = grid_steps[direction];

        for (struct bollox_set rest = state_threats_along(state, side, THREAT_FIVE, direction);
             !set_is_empty(rest);) {
            const int cell = set_pop(&rest);

            stones = set_or(stones, set_or(run_from(state->stones[side], cell, step),
                                           run_from(state->stones[side], cell, -step)));
        }
    }
    return stones;
}

/* The sets in this function name each pair by its first stone. */
static inline void look_for_pairs(struct double_four *four, const struct state *state, int side,
                                  struct bollox_set vital, int step)
{
    const struct bollox_set own = state->stones[side], enemy = state->stones[!side];
    const struct bollox_set empty = state_empty(state);
    const struct bollox_set pairs =
        set_and(set_and(own, set_shift(own, -step)), set_or(vital, set_shift(vital, -step)));
    const struct bollox_set open_before = set_and(pairs, set_shift(empty, step));
    const struct bollox_set open_after = set_and(pairs, set_shift(empty, -2 * step));
    const struct bollox_set open = set_and(open_before, open_after);

    four->ends = set_or(four->ends, set_or(set_shift(open, -step), set_shift(open, 2 * step)));
    if (!set_is_empty(set_or(set_and(open_before, set_shift(enemy, -2 * step)),
                             set_and(open_after, set_shift(enemy, step)))))
        four->is_sure = false;
}

/*
 * If the stone captures, that is left out. It cannot help the defender: the cell is banned, and
 * the stone no longer closes anything in.
 */
static struct double_four double_four_at(const struct state *state, int side, int cell)
{
    struct state next = *state;

    next.turn = side;
    bollox_state_play(&next, bollox_move(cell, GAME_NO_CELL));

    const struct bollox_set vital = stones_of_fours(&next, side);
    struct double_four four = {set_or(set_of(cell), state_fives(&next, side)), {0, 0}, true};

    /* Not a loop, so that every shift is by a constant. */
    look_for_pairs(&four, &next, side, vital, grid_steps[0]);
    look_for_pairs(&four, &next, side, vital, grid_steps[1]);
    look_for_pairs(&four, &next, side, vital, grid_steps[2]);
    return four;
}

/* Nothing is sure if a hand may run out first, or if a five waits only for the ban to lift. */
static bool can_foresee(const struct state *state)
{
    return state_fewest_in_hand(state) >= 2 &&
           set_is_empty(state_threats(state, state->turn, THREAT_FIVE));
}

bool bollox_wins_in_two(const struct state *state)
{
    struct bollox_set rest = state_allowed(state, state_double_fours(state, state->turn));

    while (!set_is_empty(rest) && can_foresee(state))
        if (double_four_at(state, state->turn, set_pop(&rest)).is_sure)
            return true;
    return false;
}

struct bollox_set bollox_five_defences(const struct state *state)
{
    const struct bollox_set fives = state_fives(state, !state->turn);
    const struct bollox_set captures = state_threats(state, state->turn, THREAT_CAPTURE);
    struct bollox_set others = fives;

    set_pop(&others);
    return set_is_empty(others) ? set_or(fives, captures) : captures;
}

/*
 * A quiet stone stops a sure double four only by taking one of its cells, or by preparing to
 * capture one of its stones. And it must stop them all.
 */
struct bollox_set bollox_sensible_cells(const struct state *state)
{
    if (state_has_five(state, !state->turn))
        return bollox_five_defences(state);

    struct bollox_set rest = state_double_fours(state, !state->turn), cells = state_empty(state);

    if (set_is_empty(rest) || !can_foresee(state))
        return cells;
    while (!set_is_empty(rest)) {
        const struct double_four four = double_four_at(state, !state->turn, set_pop(&rest));

        if (four.is_sure)
            cells = set_and(cells, set_or(four.cells, four.ends));
    }
    return set_or(cells, state_forcing(state, state->turn));
}
