/* What the two halves of the game screen share: play.c acts, and play_draw.c shows. */
#ifndef UI_SCREENS_PLAY_H
#define UI_SCREENS_PLAY_H

#include "ui/app.h"

/* After MODE_PICKING and MODE_CHOOSING. */
enum {
    MODE_LOOKING = 4,
    MODE_OVER = 8,
};

unsigned play_mode(const struct app *app);
struct names play_names(const struct app *app);
void play_draw(const struct app *app, struct canvas *canvas);

#endif
