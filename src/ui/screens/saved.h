/* What the two halves of the saved games' screen share: saved.c acts, and saved_draw.c shows. */
#ifndef UI_SCREENS_SAVED_H
#define UI_SCREENS_SAVED_H

#include "ui/app.h"

/* How many games a window of that size lists at once. */
int saved_rows_in(struct size window);

/* A game that is in view, and has therefore been read. */
const struct saved_row *saved_row_at(const struct saved_state *saved, int index);

void saved_draw(const struct app *app, struct canvas *canvas);

#endif
