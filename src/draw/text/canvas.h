/* A grid of glyphs: all that a screen knows of the terminal. */
#ifndef DRAW_TEXT_CANVAS_H
#define DRAW_TEXT_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/looks.h"
#include "draw/geometry.h"
#include "draw/pixels/picture.h"
#include "draw/text/style.h"

enum charset {
    CHARSET_UNICODE,
    CHARSET_CONSOLE, /* what the Linux console's built-in font has */
    CHARSET_ASCII,
};

enum colour_depth {
    DEPTH_NONE,
    DEPTH_8,
    DEPTH_16,
    DEPTH_256,
    DEPTH_DIRECT, /* any red, green and blue */
};

/* What the terminal can show. */
struct look {
    enum charset charset;
    enum colour_depth depth;
    enum theme theme;
    bool is_light; /* it has said that its background is; else that is dark, or unknown */
    bool is_unfocused;
    struct size cell; /* a character's proportions; zero unless pictures can be shown */
    int picture_rows; /* the most that a picture may take, or 0 for no limit */
    /* The milliseconds that a frame of the pulse must last: in any case, and for each border. */
    int frame_time, border_time;
};

static inline bool look_has_pictures(struct look look)
{
    return look.cell.width > 0;
}

enum target_kind {
    TARGET_NONE,
    TARGET_KEY,
    TARGET_CELL,
    TARGET_ITEM,
    TARGET_PLY,    /* in a list of moves or a graph */
    TARGET_BUTTON, /* of a question, under which a list may still show */
};

/* What a click on a glyph means. Drawing records it, so no screen needs a hit test. */
struct target {
    uint16_t kind; /* enum target_kind */
    uint16_t value;
};

/* It has no padding, so rows can be compared as bytes. */
struct glyph {
    uint32_t code;   /* 0 in the right half of a wide glyph */
    uint32_t accent; /* a combining mark, or 0 */
    struct style style;
    struct target target;
};

enum {
    MOST_PICTURES = 2,
};

/* The picture keeps its proportions, and fills as much of the middle of the area as it can. */
struct placed_picture {
    struct rect area;
    struct picture picture;
};

struct canvas {
    struct size size;
    struct look look;
    struct glyph *glyphs;
    struct placed_picture pictures[MOST_PICTURES];
    int picture_count;
    bool spilled; /* something did not fit its place since the last clear; tests watch this */
};

/* Gives a blank canvas of that size. Without memory it gives an empty one, and false. */
bool canvas_resize(struct canvas *canvas, struct size size);
void canvas_free(struct canvas *canvas);
void canvas_clear(struct canvas *canvas);

/* NULL outside the canvas. */
struct glyph *canvas_at(const struct canvas *canvas, int x, int y);

/* Puts a glyph that is one or two columns wide, and keeps the click target that was there. */
void canvas_put(struct canvas *canvas, struct point at, uint32_t code, int width,
                struct style style);

/* The same over an area, with a glyph that is one column wide. */
void canvas_fill(struct canvas *canvas, struct rect area, uint32_t code, struct style style);

/* Sets an area aside for a picture, which the caller then begins. Its glyphs must stay blank. */
struct picture *canvas_add_picture(struct canvas *canvas, struct rect area);

/* Gives the glyphs under the last picture the targets of its shapes. */
void canvas_target_picture(struct canvas *canvas);

void canvas_set_target(struct canvas *canvas, struct rect area, enum target_kind kind, int value);

#endif
