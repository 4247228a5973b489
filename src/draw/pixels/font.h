/* The pen strokes of labels, fitted to whole pixels so that small ones stay sharp. */
#ifndef DRAW_PIXELS_FONT_H
#define DRAW_PIXELS_FONT_H

#include "draw/pixels/picture.h"

enum {
    MOST_SEGMENTS = 48,
};

/* From at - reach to at + reach. */
struct segment {
    struct vector at, reach;
};

/* The path of the pen's centre through one character. */
struct letter {
    struct segment segments[MOST_SEGMENTS];
    int count;
    struct vector least, most; /* the corners of the box round it */
};

/* Labels are in pixels here. This is the pen's width, which is never too thin to read. */
float font_pen(const struct shape *label);

/* How far a label's ink may lie from its centre. */
struct vector font_reach(const struct shape *label);

/* Traces one of a label's characters. One that the font lacks has no segments. */
void font_trace(const struct shape *label, int index, struct letter *letter);

#endif
