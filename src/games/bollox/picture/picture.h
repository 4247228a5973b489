/* Bollox as shapes: tiles inlaid in a slab, stones on them, and the marks of a scene. */
#ifndef GAMES_BOLLOX_PICTURE_PICTURE_H
#define GAMES_BOLLOX_PICTURE_PICTURE_H

#include "games/bollox/view.h"

struct bollox_stone_colours {
    uint32_t body, light;
    uint32_t ink; /* for what is written on it */
};

struct bollox_colours {
    uint32_t front, edge, slab;
    uint32_t tiles[3]; /* no two neighbours have the same */
    uint32_t bevel;    /* or the lines of a flat board */
    uint32_t name, strong_name;
    struct bollox_stone_colours stones[2];
    uint32_t cursor, hint, point, ban, band, line, casing;
    float weight; /* of lines and names, where 1 is usual */
    bool is_flat; /* it has lines for tiles, and rims for shadows */
};

struct bollox_colours bollox_picture_colours(struct look look);

void bollox_picture_paint(struct picture *picture, struct look look, const struct scene *scene);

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
    int hinted;
    bool is_choosing, is_won;
    struct spot spots[SPOTS];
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

#endif
