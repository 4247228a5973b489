/* A model of a terminal that shows pictures. Whatever would scroll one fails the test. */
#ifndef SUPPORT_VIEWER_H
#define SUPPORT_VIEWER_H

#include "term/graphics/patches.h"

enum {
    VIEWER_IMAGES = 4096,
};

/* What sets one terminal apart. It starts zeroed, and then tells only its background and cursor. */
struct habits {
    const char *name, *attributes;
    bool tells_sizes; /* CSI 16 t and 14 t */
    int sixel_limit;  /* it tells its text area, up to this, as its largest sixel */
    bool has_kitty, is_wide;
    bool fills_last_band; /* with colour 0, as Konsole does */
    bool replaces_cells;  /* a sixel wipes every cell that it touches, as in xterm.js */
};

struct viewer {
    struct habits habits;
    struct size size, cell; /* a cell as it tells it; `sixels` has the true size of them all */
    uint32_t background;
    int bottom_margin;             /* the rows that scroll, or 0 for all */
    bool has_mode_80, had_mode_80; /* sixels go to the top left; and that as it was saved */
    bool has_image;                /* since the last frame */
    int frames;                    /* with images, so far */
    struct bytes replies;          /* not yet taken */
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

/* Gives it another window, which is blank. Its margins stay, as foot's do. */
void viewer_resize(struct viewer *viewer, struct size size, struct size pixels);

void viewer_feed(struct viewer *viewer, const char *bytes, size_t count);

/* Feeds it all that brings its pictures up to date with a canvas, and returns how much that was. */
size_t viewer_show(struct viewer *viewer, struct patches *patches, const struct canvas *canvas,
                   struct medium medium);

/* What pictures show, with PIXEL_CLEAR where there is none. It lasts until the next call. */
struct raster viewer_pixels(const struct viewer *viewer);

/* Of those pixels that are not the background's colour; 0 if there is no picture. */
uint64_t viewer_hash(const struct viewer *viewer);

#endif
