/* Turns styles into ncurses' attributes and colour pairs. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "draw/text/canvas.h"
#include "term/ncurses.h"

struct rendition {
    attr_t attributes;
    short pair;
};

/* Call it once ncurses has started. Returns the depth in use. */
enum colour_depth palette_start(bool colour_wanted);

struct rendition palette_render(struct style style);

#endif
