/* Writes a picture as SVG, to be printed. */
#ifndef DRAW_PIXELS_SVG_H
#define DRAW_PIXELS_SVG_H

#include <stdio.h>

#include "draw/pixels/picture.h"

/* Paragraphs of any length that go under the picture. An empty one takes no room. */
struct caption {
    const char *heading, *text, *notes;
};

/* The page is white and the shapes are flat: blurs and highlights are left out. */
void svg_write(FILE *stream, const struct picture *picture, struct caption caption);

#endif
