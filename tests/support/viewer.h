/* A model of a terminal that shows pictures. Whatever would scroll one fails the test. */
#ifndef SUPPORT_VIEWER_H
#define SUPPORT_VIEWER_H

#include "term/graphics/patches.h"

enum {
    VIEWER_IMAGES = 4096,
};

struct viewer {
    struct size size, cell;
    int registers;
    struct point cursor;
    struct raster sixels; /* which text and erasing wipe out */
    struct viewer_image {
        struct raster raster; /* its area is where it is placed */
        bool is_placed;
    } images[VIEWER_IMAGES]; /* kitty's, which stay until they are deleted */
    int loading;             /* the image whose chunks are coming */
    struct bytes code, payload;
    int rounds; /* of questions: how often it was asked for its attributes */
};

/* It lasts as long as the case. */
struct viewer *viewer_start(struct size size, struct size cell);

void viewer_feed(struct viewer *viewer, const char *bytes, size_t count);

/* Feeds it all that brings its pictures up to date with a canvas, and returns how much that was. */
size_t viewer_show(struct viewer *viewer, struct patches *patches, const struct canvas *canvas,
                   struct medium medium);

/* What pictures show, with PIXEL_CLEAR where there is none. It lasts until the next call. */
struct raster viewer_pixels(const struct viewer *viewer);

/* Of all those pixels; 0 if there is no picture. */
uint64_t viewer_hash(const struct viewer *viewer);

#endif
