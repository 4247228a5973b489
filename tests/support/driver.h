/* Drives the screens with no terminal. Every frame is checked to fit its window. */
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "lines/lines.h"
#include "match/next_game.h"
#include "screens/board_screen.h"
#include "screens/screens.h"
#include "support/keys.h"

struct app {
    struct session session;
    struct stack stack;
};

/* An app at 80×24 with every colour and glyph, and no screen open. It lasts as long as the case. */
struct app *driver_start(void);

/* Frees the app that was started last, before the case ends. */
void driver_stop(struct app *app);

/* Opens a new game, as `tavoliere GAME` does. */
void driver_open_game(struct app *app, const struct game *game);

/* A new app, in a new game after those keys. */
struct app *driver_game(const struct game *game, const char *keys);

void driver_resize(struct app *app, int width, int height);
void driver_input(struct app *app, struct input event);

void driver_paste(struct app *app, const char *text);

/* keys.h explains the script. */
void driver_keys(struct app *app, const char *script);

/* The same with no wait for the coach between the keys, or after them. */
void driver_hurry(struct app *app, const char *script);

/* Lets time pass, with a tick at each deadline, as the loop would. */
void driver_wait(struct app *app, milliseconds time);

/* Where some text is shown last; and a click there, or on a cell of the board. */
struct point driver_find(struct app *app, const char *text);
void driver_click_text(struct app *app, const char *text);
void driver_click_cell(struct app *app, int cell);

/* Moves the selection of a list or a question to the row with that text; and presses Enter there.
 */
void driver_select(struct app *app, const char *label);
void driver_choose(struct app *app, const char *label);

/* What the selected row shows, from its pointer on; "" if there is none. */
const char *driver_selection(struct app *app);

/* The screen as lines of text. */
const char *driver_screen(struct app *app);

/* The words right of the board as one line, so that a check need not know where they wrap. */
const char *driver_panel(struct app *app);

/* What the board on top shows, marks and all. */
struct scene driver_scene(const struct app *app);

/* The moves that lead to that board; NULL if the screen on top has none to play on. */
const struct history *driver_history(const struct app *app);

/* The moves of the game in play. */
const char *driver_moves(const struct app *app);

/* A new app, in the game that a file holds. */
struct app *driver_resume(const char *path);

/* A new app, at the menu after those keys. */
struct app *driver_menu(const char *keys);

/* For line mode: waits for the coach, while no time passes. */
bool driver_await_coach(struct lines *lines);

#endif
