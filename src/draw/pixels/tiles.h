/* A picture's pixels, kept in tiles so that only what changes is drawn and sent again. */
#ifndef DRAW_PIXELS_TILES_H
#define DRAW_PIXELS_TILES_H

#include "draw/pixels/raster.h"

enum {
    PIXEL_CLEAR = 1 << 24, /* in place of a colour: what is behind shows through */
};

struct tile {
    uint64_t shapes, pixels; /* a hash of the shapes that reach it, and one of what they made */
    uint64_t next_shapes;
    bool is_changed;
};

struct tiles {
    struct raster raster;
    struct size tile_size; /* in pixels; the last of a row or column may be smaller */
    struct size size;      /* in tiles */
    struct tile *all;
    int clean_rows; /* at the top, in which no tile is changed */
    uint32_t background;
    int rounding; /* of its corners, outside which pixels are clear */
};

/* The caller then sets the last two fields. Without memory it has no tiles, and gives false. */
bool tiles_init(struct tiles *tiles, struct size pixels, struct size tile_size);
void tiles_free(struct tiles *tiles);

/* Brings the pixels up to date, and marks the tiles in which any has changed. */
void tiles_draw(struct tiles *tiles, const struct picture *picture, struct fit fit);

/* A rectangle of tiles, most of them changed, that begins with the first such; or an empty one. */
struct rect tiles_find_change(struct tiles *tiles);

/* The smallest that holds every changed tile. */
struct rect tiles_all_changes(const struct tiles *tiles);

/* Of the pixels of some tiles. */
uint64_t tiles_hash(const struct tiles *tiles, struct rect block);

void tiles_mark(struct tiles *tiles, struct rect block, bool changed);

static inline struct tile *tiles_at(const struct tiles *tiles, int x, int y)
{
    return &tiles->all[y * tiles->size.width + x];
}

static inline struct rect tiles_whole(const struct tiles *tiles)
{
    return (struct rect){0, 0, tiles->size.width, tiles->size.height};
}

/* The pixels of some tiles. */
struct rect tiles_area(const struct tiles *tiles, struct rect block);

#endif
