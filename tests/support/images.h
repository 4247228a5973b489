/* Reads the images that are sent to terminals, and fails the test on any that is malformed. */
#ifndef SUPPORT_IMAGES_H
#define SUPPORT_IMAGES_H

#include "draw/pixels/tiles.h"

/* In each, a pixel that is left unpainted is PIXEL_CLEAR. The caller frees the pixels. */

/* From the byte after Esc P to that before Esc \. The area reaches to the end of the last band. */
struct raster images_read_sixel(const char *text, int registers, bool fills_last_band);

/* Pixels of four bytes, deflated with fixed codes, in base 64. */
struct raster images_read_kitty(const char *text, struct size size);

#endif
