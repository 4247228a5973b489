/* A picture's pixels, kept in tiles so that only what changes is drawn and sent again. */
#ifndef DRAW_MOSAIC_H
#define DRAW_MOSAIC_H

#include "draw/raster.h"

enum {
    PIXEL_CLEAR = 1 << 24, /* in place of a colour: what is behind shows through */
};

struct tile {
    uint64_t shapes, pixels; /* a hash of the shapes that reach it, and one of what they made */
    uint64_t next_shapes;
    bool is_changed;
};

struct mosaic {
    struct raster raster;
    struct size tile_size; /* in pixels; the last of a row or column may be smaller */
    struct size size;      /* in tiles */
    struct tile *tiles;
    uint32_t background;
    int rounding; /* of its corners, outside which pixels are clear */
};

/* The caller then sets the last two fields. Without memory it has no tiles, and gives false. */
bool mosaic_init(struct mosaic *mosaic, struct size pixels, struct size tile_size);
void mosaic_free(struct mosaic *mosaic);

/* Brings the pixels up to date, and marks the tiles in which any has changed. */
void mosaic_draw(struct mosaic *mosaic, const struct picture *picture, struct fit fit);

/* A rectangle of tiles, most of them changed, that begins with the first such; or an empty one. */
struct rect mosaic_find_change(const struct mosaic *mosaic);

/* The smallest that holds every changed tile. */
struct rect mosaic_all_changes(const struct mosaic *mosaic);

void mosaic_mark(struct mosaic *mosaic, struct rect tiles, bool changed);

static inline struct tile *mosaic_tile(const struct mosaic *mosaic, int x, int y)
{
    return &mosaic->tiles[y * mosaic->size.width + x];
}

static inline struct rect mosaic_whole(const struct mosaic *mosaic)
{
    return (struct rect){0, 0, mosaic->size.width, mosaic->size.height};
}

/* The pixels of some tiles. */
struct rect mosaic_area(const struct mosaic *mosaic, struct rect tiles);

#endif
