/* Bollox's ideas. */
#include "games/bollox/ideas.h"
#include "games/bollox/kit.h"

enum {
    FIVE = 5,
};

/* Each is a step in rows and in numbers. */
static const int directions[][2] = {{0, 1}, {1, 0}, {1, 1}};

static int cell_along(int cell, size_t direction, int steps)
{
    return bollox_cell(bollox_cell_row(cell) + steps * directions[direction][0],
                       bollox_cell_number(cell) + steps * directions[direction][1]);
}

/* With a stone in a cell: the most that a side has in five cells through it that no enemy blocks.
 */
static int line_strength(const struct bollox *position, int cell, enum side side)
{
    int most = 0;

    for (size_t window = 0; window < FIVE * sizeof directions / sizeof *directions; window++) {
        int stones = 1;

        for (int step = -(int)(window % FIVE); step < FIVE - (int)(window % FIVE); step++) {
            const int other = cell_along(cell, window / FIVE, step);
            if (other == GAME_NO_CELL || bollox_stone(position, other) == side_opponent(side))
                stones = -FIVE;
            else
                stones += step != 0 && bollox_stone(position, other) == side;
        }
        most = stones > most ? stones : most;
    }
    return most;
}

static bool threatens_five(const struct bollox *position, enum side side)
{
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (bollox_is_cell(cell) && bollox_stone(position, cell) == SIDE_NONE &&
            line_strength(position, cell, side) == FIVE)
            return bollox_hand(position, side) > 0;
    return false;
}

static bool would_enclose(const struct bollox *position, int cell, enum side side)
{
    for (size_t way = 0; way < 2 * sizeof directions / sizeof *directions; way++) {
        const int sign = way % 2 ? -1 : 1;

        if (bollox_stone(position, cell_along(cell, way / 2, sign)) == side_opponent(side) &&
            bollox_stone(position, cell_along(cell, way / 2, 2 * sign)) == side_opponent(side) &&
            bollox_stone(position, cell_along(cell, way / 2, 3 * sign)) == side)
            return true;
    }
    return false;
}

/* tutor_reason has seen already that the move allows no win at once. */
static int idea(const union position *position, game_move move)
{
    const struct bollox *before = &position->bollox;
    const enum side mover = bollox_turn(before);
    const enum side other = side_opponent(mover);
    const int cell = game_move_cell(move);
    const int taken = bollox_move_taken(move);
    struct bollox after = *before;

    bollox_play(&after, move);
    /* With no further turn, a threat is none. */
    const bool goes_on = bollox_hand(&after, mover) && bollox_hand(&after, other);
    const int strength = goes_on ? line_strength(&after, cell, mover) : 0;
    if (strength && taken != GAME_NO_CELL && line_strength(&after, taken, mover) == FIVE)
        return BOLLOX_BAN_STOPS_BLOCK;
    if (threatens_five(before, other))
        return BOLLOX_STOPS_FIVE;
    if (strength == FIVE - 1)
        return BOLLOX_MAKES_FOUR;
    if (taken != GAME_NO_CELL)
        return BOLLOX_CAPTURES;
    if (goes_on && bollox_hand(&after, other) > 1 && line_strength(before, cell, other) == FIVE - 1)
        return BOLLOX_STOPS_FOUR;
    if (bollox_hand(&after, other) && would_enclose(before, cell, other))
        return BOLLOX_SAVES_PAIR;
    return strength == FIVE - 2 ? BOLLOX_MAKES_THREE : IDEA_NONE;
}

/* It takes an unbroken run of captures. */
static bool may_repeat(const struct history *history)
{
    const size_t length = history_length(history);

    return length >= 2 && bollox_move_taken(history_move(history, length - 1)) != GAME_NO_CELL &&
           bollox_move_taken(history_move(history, length - 2)) != GAME_NO_CELL;
}

const struct tutor bollox_tutor = {
    .engine = &bollox_engine,
    .vocabulary = &bollox_vocabulary,
    .idea = idea,
    .defending_idea = BOLLOX_STOPS_FIVE,
    .may_repeat = may_repeat,
    .review_nodes = 100000,
    .reach = 4,
};
