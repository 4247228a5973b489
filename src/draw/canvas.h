/* A grid of glyphs: all that a screen knows of the terminal. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/geometry.h"
#include "draw/style.h"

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
};

/* What the terminal can show. */
struct look {
    enum charset charset;
    enum colour_depth depth;
};

enum target_kind {
    TARGET_NONE,
    TARGET_KEY,
    TARGET_CELL,
    TARGET_ITEM,
    TARGET_BUTTON, /* of a question, under which a list may still show */
};

/* What a click on a glyph means. Drawing records it, so no screen needs a hit test. */
struct target {
    uint8_t kind; /* enum target_kind */
    uint8_t value;
};

struct glyph {
    uint32_t code;   /* 0 in the right half of a wide glyph */
    uint16_t accent; /* a combining mark, or 0 */
    struct style style;
    struct target target;
};

struct canvas {
    struct size size;
    struct look look;
    struct glyph *glyphs;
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

void canvas_set_target(struct canvas *canvas, struct rect area, enum target_kind kind, int value);

#endif
