/* The figures that a Bollox player sees on the board: fours, threes, twos and pairs in danger. */
#ifndef GAMES_BOLLOX_LEARN_FIGURES_H
#define GAMES_BOLLOX_LEARN_FIGURES_H

#include "core/bollox/grid.h"

/* Each with what a stone in one of its keys does. */
enum figure_kind {
    FIGURE_FOUR,       /* makes five */
    FIGURE_OPEN_THREE, /* makes a four with both ends open */
    FIGURE_THREE,      /* makes a four */
    FIGURE_OPEN_TWO,   /* makes an open three */
    FIGURE_WEAK_PAIR,  /* an enemy stone there captures */
};

/* All the figures of one kind, taken together. */
struct figure {
    struct bollox_set stones, keys;
};

/* A side's figures along one of the GRID_DIRECTIONS; none if the hands run out before it counts. */
struct figure figure_along(const struct bollox *position, enum side side, enum figure_kind kind,
                           int direction);

/* The same along all three. */
struct figure figure_of(const struct bollox *position, enum side side, enum figure_kind kind);

static inline bool figure_exists(struct figure figure)
{
    return !set_is_empty(figure.keys);
}

static inline struct figure figure_or(struct figure a, struct figure b)
{
    return (struct figure){set_or(a.stones, b.stones), set_or(a.keys, b.keys)};
}

/* The same as figure_of, but only those that have a stone or a key in one cell. */
struct figure figure_through(const struct bollox *position, enum side side, enum figure_kind kind,
                             int cell);

#endif
