/* Pixels as DEC's sixels. */
#ifndef TERM_SIXEL_H
#define TERM_SIXEL_H

#include "draw/mosaic.h"
#include "term/bytes.h"

enum {
    SIXEL_BAND = 6,        /* rows of pixels */
    SIXEL_REGISTERS = 256, /* for colours: most terminals have as many, and few tell */
};

/*
 * Adds an image of an area, to go at the cursor. A colour comes out the same in every image, so
 * patches match. Those that do not fit the registers go in further layers, which some terminals
 * cannot blend: so if `may_refuse`, it adds nothing and gives false for more than SIXEL_REGISTERS.
 */
bool sixel_encode(struct bytes *bytes, struct raster raster, struct rect area, struct point cursor,
                  int registers, bool may_refuse);

#endif
