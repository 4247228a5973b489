/* What can be read along one line of the board, for each of its cells. */
#ifndef GAMES_BOLLOX_ENGINE_SHAPES_H
#define GAMES_BOLLOX_ENGINE_SHAPES_H

#include <stdbool.h>

enum {
    LINE_LONGEST = 10,
};

/* One side's view of a line: a bit for each cell. */
struct line_view {
    unsigned own, enemy, empty;
    int length;
};

/* An open four has two ways to five. An open three can become one, and so on down. */
enum line_shape {
    SHAPE_DEAD, /* no five can pass through the cell */
    SHAPE_CRAMPED_ONE,
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPE_COUNT,
};

enum content {
    CONTENT_EMPTY,
    CONTENT_OWN,
    CONTENT_ENEMY,
    CONTENT_COUNT,
};

enum {
    RAY_COUNT = 17, /* the ways in which a line can go on from a cell, as far as captures care */
    RAY_PAIRS = RAY_COUNT * (RAY_COUNT + 1) / 2,
    PROSPECT_COUNT = CONTENT_COUNT * SHAPE_COUNT * SHAPE_COUNT,
    CONTACT_COUNT = CONTENT_COUNT * RAY_PAIRS,
    LOOK_COUNT = PROSPECT_COUNT * RAY_PAIRS,
};

/* The shape of the viewer's stone in a cell, whatever is there. */
enum line_shape bollox_shape_at(const struct line_view *line, int at);

/* Whether the viewer's stone in an empty cell would close in a pair. */
bool bollox_captures_at(const struct line_view *line, int at);

/*
 * All that the network is told of a cell along one line, as one number with two parts. Its
 * prospect is its content and either side's shape there. Its contact is its content and the rays
 * on both hands.
 */
int bollox_look_at(const struct line_view *line, int at, enum line_shape own,
                   enum line_shape enemy);

static inline int look_prospect(int look)
{
    return look / RAY_PAIRS;
}

/* The viewer's shape. */
static inline enum line_shape look_shape(int look)
{
    return (enum line_shape)(look_prospect(look) / SHAPE_COUNT % SHAPE_COUNT);
}

static inline int look_contact(int look)
{
    return look / (LOOK_COUNT / CONTENT_COUNT) * RAY_PAIRS + look % RAY_PAIRS;
}

#endif
