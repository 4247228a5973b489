/* What Bollox's picture is made of: simple shapes, the board itself, and a stone. */
#ifndef GAMES_BOLLOX_PICTURE_PARTS_H
#define GAMES_BOLLOX_PICTURE_PARTS_H

#include "games/bollox/picture/picture.h"

/* A unit is about a pixel at 80×24. */
enum {
    CELL_PITCH = 46,
    STONE_RADIUS = 19,
};

struct painter {
    struct picture *picture;
    const struct scene *scene;
    const struct bollox *position;
    struct bollox_colours colours;
    int last;   /* the newest stone, which may be one that has yet to take another */
    int cursor; /* or the stone chosen */
    bool is_choosing, is_won;
};

static inline struct vector towards(struct vector from, struct vector to, float part)
{
    return (struct vector){from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)};
}

static inline struct shape stroke(struct vector from, struct vector to, float radius,
                                  uint32_t colour)
{
    return (struct shape){SHAPE_STROKE,
                          towards(from, to, 0.5F),
                          {(to.x - from.x) / 2, (to.y - from.y) / 2},
                          radius,
                          .colour = colour};
}

static inline struct shape ring(struct vector at, float radius, float outline, uint32_t colour)
{
    return (struct shape){SHAPE_DISC, at, .radius = radius, .outline = outline, .colour = colour};
}

static inline struct shape hexagon(struct vector at, float inset, float outline, uint32_t colour)
{
    return (struct shape){SHAPE_HEXAGON, at, .radius = 0.57735F * (float)CELL_PITCH - inset,
                          .outline = outline, .colour = colour};
}

static inline struct shape blurred(struct shape shape, float blur)
{
    shape.blur = blur;
    return shape;
}

struct vector painter_centre(int cell);

/* Opacity is from 0 to 1. What could not be seen is left out, and so is a blur on a flat board. */
void painter_add(const struct painter *painter, struct shape shape, float opacity);

/* Begins the picture with the empty board, whose cells take clicks. */
void painter_board(const struct painter *painter);

/* Size and opacity are both 1 for a stone that is really there. */
void painter_stone(const struct painter *painter, int cell, enum side side, float size,
                   float opacity);

/* What the coach and the lessons lay under the stones, and over them: see marks.c. */
void painter_marks_under(const struct painter *painter);
void painter_marks_over(const struct painter *painter);

#endif
