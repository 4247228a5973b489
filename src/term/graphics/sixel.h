/* Pixels as DEC's sixels. */
#ifndef TERM_GRAPHICS_SIXEL_H
#define TERM_GRAPHICS_SIXEL_H

#include "draw/pixels/tiles.h"
#include "term/bytes.h"

enum {
    SIXEL_BAND = 6,        /* rows of pixels */
    SIXEL_REGISTERS = 256, /* for colours: most terminals have as many, and few tell */
};

struct sixel_patch {
    const struct tiles *tiles;
    struct rect area; /* in pixels, from the corner of a tile */
    struct point cursor;
    int registers;
    bool has_holes; /* where tiles have not changed */
    bool may_refuse;
    bool is_whole; /* it must be one image, so the colours are cut down to the registers */
};

/*
 * Adds an image. A colour comes out the same in every image, so patches match. Those that do not
 * fit the registers go in further layers, which some terminals cannot blend: so for more than
 * SIXEL_REGISTERS it adds nothing and gives false, if it may refuse.
 */
bool sixel_encode(struct bytes *bytes, const struct sixel_patch *patch);

#endif
