/* Noughts and crosses of any size, drawn with the finest blocks that the charset has. */
#ifndef UI_DRAW_MARKS_H
#define UI_DRAW_MARKS_H

#include "term/canvas.h"

enum mark {
    MARK_CROSS,
    MARK_RING,
    MARK_EQUALS,
};

/* Fills the area with the mark. In a single row, that is a letter. */
void marks_draw(struct canvas *canvas, struct rect area, struct style style, enum mark mark);

#endif
