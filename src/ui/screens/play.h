/* What the game screen's files share: play.c has its keys, and the rest are named for their jobs.
 */
#ifndef UI_SCREENS_PLAY_H
#define UI_SCREENS_PLAY_H

#include "ui/app.h"

/* After MODE_PICKING and MODE_CHOOSING. */
enum {
    MODE_LOOKING = 4,
    MODE_OVER = 8,
    MODE_WAITING = 16, /* for the computer */
};

unsigned play_mode(const struct app *app);
struct names play_names(const struct app *app);
void play_draw(const struct app *app, struct canvas *canvas);

void play_start(struct app *app, const struct game *game);

/* Nothing of the last turn survives into the next but a word on what happened. */
void play_start_turn(struct app *app, const char *notice);

void play_ask_to_start_again(struct app *app);
void play_ask_to_leave(struct app *app);
void play_open_menu(struct app *app);

/* Gives the coach its task and takes its answer. Safe to call at any time. */
void play_attend_coach(struct app *app);
milliseconds play_coach_deadline(const struct app *app);
void play_ask_for_tip(struct app *app);
void play_open_review(struct app *app);

#endif
