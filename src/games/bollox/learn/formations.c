#include "games/bollox/learn/formations.h"

enum {
    MOST_PATTERNS = 10,
};

/* In a pattern, x is the side's stone, o an enemy's, * a key, and a dot any other empty cell. */
static const struct {
    int turns; /* that its player, or a pair's captor, needs to make something of it */
    const char *patterns[MOST_PATTERNS + 1];
} kinds[] = {
    [FORMATION_FOUR] = {1, {"*xxxx", "x*xxx", "xx*xx", "xxx*x", "xxxx*"}},
    [FORMATION_OPEN_THREE] = {2, {".*xxx.", ".x*xx.", ".xx*x.", ".xxx*."}},
    [FORMATION_THREE] = {2,
                         {"**xxx", "*x*xx", "*xx*x", "*xxx*", "x**xx", "x*x*x", "x*xx*", "xx**x",
                          "xx*x*", "xxx**"}},
    [FORMATION_OPEN_TWO] = {3, {".**xx.", ".*x*x.", ".*xx*.", ".x**x.", ".x*x*.", ".xx**."}},
    [FORMATION_WEAK_PAIR] = {1, {"oxx*", "*xxo"}},
};

/* Captures aside, the game ends when the player to move has no stone. */
static int turns_left(const struct bollox *position, enum side side)
{
    const int own = bollox_hand(position, side);
    const int other = bollox_hand(position, side_opponent(side)) + (bollox_turn(position) == side);

    if (bollox_outcome(position).ending != ENDING_NONE)
        return 0;
    return own < other ? own : other;
}

static struct bollox_set cells_like(const struct bollox *position, enum side side, char letter)
{
    if (letter == 'x' || letter == 'o')
        return position->stones[letter == 'x' ? side : side_opponent(side)];
    return set_minus(grid_cells,
                     set_or(position->stones[SIDE_FIRST], position->stones[SIDE_SECOND]));
}

static struct bollox_set moved(struct bollox_set set, int by)
{
    return by ? set_shift(set, by) : set;
}

/* Where a pattern lies with a stone or a key in one of `through`. */
static struct formation match(const struct bollox *position, enum side side, const char *pattern,
                              int step, struct bollox_set through)
{
    struct bollox_set starts = grid_cells;
    struct bollox_set touching = {0, 0};
    struct formation found = {{0, 0}, {0, 0}};

    for (int i = 0; pattern[i]; i++) {
        starts = set_and(starts, moved(cells_like(position, side, pattern[i]), -i * step));
        if (pattern[i] == 'x' || pattern[i] == '*')
            touching = set_or(touching, moved(through, -i * step));
    }
    starts = set_and(starts, touching);
    for (int i = 0; pattern[i] && !set_is_empty(starts); i++) {
        if (pattern[i] == 'x')
            found.stones = set_or(found.stones, moved(starts, i * step));
        if (pattern[i] == '*')
            found.keys = set_or(found.keys, moved(starts, i * step));
    }
    return found;
}

static struct formation match_kind(const struct bollox *position, enum side side,
                                   enum formation_kind kind, int direction,
                                   struct bollox_set through)
{
    const enum side player = kind == FORMATION_WEAK_PAIR ? side_opponent(side) : side;
    struct formation found = {{0, 0}, {0, 0}};

    if (turns_left(position, player) >= kinds[kind].turns)
        for (const char *const *pattern = kinds[kind].patterns; *pattern; pattern++)
            found = formation_or(found,
                                 match(position, side, *pattern, grid_steps[direction], through));
    return found;
}

static struct formation match_all(const struct bollox *position, enum side side,
                                  enum formation_kind kind, struct bollox_set through)
{
    struct formation found = {{0, 0}, {0, 0}};

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++)
        found = formation_or(found, match_kind(position, side, kind, direction, through));
    return found;
}

struct formation formation_along(const struct bollox *position, enum side side,
                                 enum formation_kind kind, int direction)
{
    return match_kind(position, side, kind, direction, grid_cells);
}

struct formation formation_of(const struct bollox *position, enum side side,
                              enum formation_kind kind)
{
    return match_all(position, side, kind, grid_cells);
}

struct formation formation_through(const struct bollox *position, enum side side,
                                   enum formation_kind kind, int cell)
{
    return match_all(position, side, kind, set_of(cell));
}
