/* Noughts and crosses of any size, drawn with the finest blocks that the charset has. */
#ifndef GAMES_NODINO_SYMBOLS_H
#define GAMES_NODINO_SYMBOLS_H

#include "draw/canvas.h"

enum symbol {
    SYMBOL_CROSS,
    SYMBOL_RING,
    SYMBOL_EQUALS,
};

/* Fills the area with the symbol. In a single row, that is a letter. */
void symbol_draw(struct canvas *canvas, struct rect area, struct style style, enum symbol symbol);

#endif
