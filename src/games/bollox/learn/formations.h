/* The formations that a Bollox player sees on the board: fours, threes, twos and pairs in danger.
 */
#ifndef GAMES_BOLLOX_LEARN_FORMATIONS_H
#define GAMES_BOLLOX_LEARN_FORMATIONS_H

#include "core/bollox/grid.h"

/* Each with what a stone in one of its keys does. */
enum formation_kind {
    FORMATION_FOUR,       /* makes five */
    FORMATION_OPEN_THREE, /* makes a four with both ends open */
    FORMATION_THREE,      /* makes a four */
    FORMATION_OPEN_TWO,   /* makes an open three */
    FORMATION_WEAK_PAIR,  /* an enemy stone there captures */
};

/* All the formations of one kind, taken together. */
struct formation {
    struct bollox_set stones, keys;
};

/* A side's formations along one of the GRID_DIRECTIONS; none if the hands run out before it counts.
 */
struct formation formation_along(const struct bollox *position, enum side side,
                                 enum formation_kind kind, int direction);

/* The same along all three. */
struct formation formation_of(const struct bollox *position, enum side side,
                              enum formation_kind kind);

static inline bool formation_exists(struct formation formation)
{
    return !set_is_empty(formation.keys);
}

static inline struct formation formation_or(struct formation a, struct formation b)
{
    return (struct formation){set_or(a.stones, b.stones), set_or(a.keys, b.keys)};
}

/* The same as formation_of, but only those that have a stone or a key in one cell. */
struct formation formation_through(const struct bollox *position, enum side side,
                                   enum formation_kind kind, int cell);

#endif
