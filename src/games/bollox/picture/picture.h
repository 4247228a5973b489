/* Bollox as shapes: tiles inlaid in a slab, stones on them, and the marks of a scene. */
#ifndef GAMES_BOLLOX_PICTURE_PICTURE_H
#define GAMES_BOLLOX_PICTURE_PICTURE_H

#include "board/scene.h"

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

#endif
