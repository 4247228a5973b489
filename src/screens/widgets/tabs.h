/* A row of the games' names, of which one is open. */
#ifndef SCREENS_WIDGETS_TABS_H
#define SCREENS_WIDGETS_TABS_H

#include "board/kit.h"
#include "draw/draw.h"

/* At the right of a row. A click on another game's name is a press of Tab. */
void tabs_draw(struct canvas *canvas, struct rect row, const struct kit *open);

#endif
