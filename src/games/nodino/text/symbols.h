/* Noughts, crosses and strokes of any size, drawn with the finest blocks that the charset has. */
#ifndef GAMES_NODINO_TEXT_SYMBOLS_H
#define GAMES_NODINO_TEXT_SYMBOLS_H

#include "tavoliere/types.h"

#include "draw/text/canvas.h"

enum symbol {
    SYMBOL_CROSS,
    SYMBOL_RING,
    SYMBOL_EQUALS,
};

static inline enum symbol symbol_of(enum side side)
{
    if (side == SIDE_NONE)
        return SYMBOL_EQUALS;
    return side == SIDE_FIRST ? SYMBOL_CROSS : SYMBOL_RING;
}

/* Draws the symbol as large as the area, over what is there. In a single row, it is a letter. */
void symbol_draw(struct canvas *canvas, struct rect area, struct style style, enum symbol symbol);

/* The same in a light shade, where there are too few colours for a pale one. */
void symbol_shade(struct canvas *canvas, struct rect area, struct style style, enum symbol symbol);

/* Rules `part` of `whole` of a line through two cells, which are given in reading order. */
void symbol_strike(struct canvas *canvas, struct rect from, struct rect to, int part, int whole,
                   struct style style);

#endif
