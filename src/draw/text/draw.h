/* Text and boxes on a canvas. Text is UTF-8, and is spelled as the canvas's charset allows. */
#ifndef DRAW_TEXT_DRAW_H
#define DRAW_TEXT_DRAW_H

#include "draw/text/canvas.h"
#include "words/text.h"

enum frame {
    FRAME_PLAIN,
    FRAME_DASHED,
    FRAME_HEAVY,
    FRAME_SWOLLEN, /* the pulse at its peak, where colour cannot show it */
};

/* The columns that text takes. */
int draw_width(enum charset charset, const char *text);

/* The text, cut with an ellipsis if it is wider than that. */
struct phrase draw_shorten(enum charset charset, const char *text, int width);

/* Returns the column after the text. */
int draw_text(struct canvas *canvas, int x, int y, struct style style, const char *text);

/* On the top row of an area: in the middle, or at the right. The second returns where it began. */
void draw_centred(struct canvas *canvas, struct rect area, struct style style, const char *text);
int draw_right(struct canvas *canvas, struct rect area, struct style style, const char *text);

void draw_glyph(struct canvas *canvas, int x, int y, struct style style, uint32_t code);

/* With a glyph that is one column wide in every charset. */
void draw_fill(struct canvas *canvas, struct rect area, struct style style, uint32_t code);
void draw_frame(struct canvas *canvas, struct rect area, struct style style, enum frame frame);

/* The block that fills a set of quarters: 1 and 2 above, from the left, and 4 and 8 below. */
static inline uint32_t draw_quarters(unsigned quarters)
{
    return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[quarters];
}

#endif
