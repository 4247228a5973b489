/* The program as a state machine: events and the time go in, and a canvas comes out. */
#ifndef UI_APP_H
#define UI_APP_H

#include "match/match.h"
#include "term/event.h"
#include "ui/screens/screens.h"
#include "ui/widgets/question.h"

enum {
    MOST_SCREENS = 8,
};

struct app {
    struct canvas canvas;
    struct settings settings; /* as stored, with the options on top */
    enum language system_language;
    bool numpad;
    enum side computer;   /* in a new game, as the options ask */
    struct phrase remark; /* from start-up, shown until the first key */
    milliseconds now;
    milliseconds pulse_start;

    /* The last is on show. With none, the program is done. */
    const struct screen *screens[MOST_SCREENS];
    int depth;
    const struct screen *entered;
    struct question question;

    struct saver saver;
    struct match match;
    struct progress progress;
    struct coach coach;
    /* Not in play_state, which a new turn wipes while the coach may be writing. */
    struct partner_move partner_move;
    struct tip tip;

    struct courses_state courses;
    struct lesson_state lesson;
    struct menu_state menu;
    struct play_state play;
    struct help_state help;
    struct form_state form;
    struct saved_state saved;
    struct replay_state replay;
    struct practice_state practice;
    struct puzzle_state puzzle;
};

/* `wake` may be NULL. Another thread calls it when the screen has news to show. */
void app_init(struct app *app, const struct settings *settings, void (*wake)(void));
void app_free(struct app *app);

void app_handle(struct app *app, struct event event, milliseconds now);

/* Draws on app->canvas. */
void app_draw(struct app *app);

/* When the screen will next change by itself, or NEVER. */
milliseconds app_deadline(const struct app *app);

static inline bool app_is_running(const struct app *app)
{
    return app->depth > 0;
}

/* For the screens. */
void app_push(struct app *app, const struct screen *screen);
void app_pop(struct app *app);
const struct screen *app_screen(const struct app *app);
bool app_has_screen(const struct app *app, const struct screen *screen);

void app_apply_language(const struct app *app);

/* The name of whoever has, or will next have, a side; "" if none. */
const char *app_player(const struct app *app, enum side side);

/* Sets a scene's pulse, and says when it next changes. */
void app_pulse(const struct app *app, struct scene *scene);
milliseconds app_pulse_deadline(const struct app *app, const struct view *view);

#endif
