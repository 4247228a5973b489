/* Drives the screens with no terminal. Every frame is checked to fit its window. */
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "ui/app.h"

/* An app at 80×24 with every colour and glyph, and no screen open. It lasts as long as the case. */
struct app *driver_start(void);

/* Frees the app that was started last, before the case ends. */
void driver_stop(struct app *app);

/* A new app, in a new game after those keys. */
struct app *driver_game(const struct game *game, const char *keys);

void driver_resize(struct app *app, int width, int height);
void driver_event(struct app *app, struct event event);

/* keys.h explains the script. */
void driver_keys(struct app *app, const char *script);

/* Lets time pass, with a tick at each deadline, as the loop would. */
void driver_wait(struct app *app, milliseconds time);

/* Clicks where some text is shown. */
void driver_click_text(struct app *app, const char *text);

/* The screen as lines of text. */
const char *driver_screen(struct app *app);

/* The words right of the board as one line, so that a check need not know where they wrap. */
const char *driver_panel(struct app *app);

/* The moves of the game in play. */
const char *driver_moves(const struct app *app);

/* A new app, in the game that a file holds. */
struct app *driver_resume(const char *path);

/* A new app, at the menu after those keys. */
struct app *driver_menu(const char *keys);

#endif
