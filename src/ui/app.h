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

/* What the options ask of the screens. */
struct preferences {
    bool animation;
    bool numpad;
};

struct app {
    struct canvas canvas;
    struct preferences preferences;
    milliseconds now;
    milliseconds pulse_start;

    /* The last is on show. With none, the program is done. */
    const struct screen *screens[MOST_SCREENS];
    int depth;
    struct question question;

    struct match match;
    struct progress progress;

    struct courses_state courses;
    struct lesson_state lesson;
    struct menu_state menu;
    struct play_state play;
    struct help_state help;
};

void app_init(struct app *app, struct preferences preferences);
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

/* Sets a scene's pulse, and says when it next changes. */
void app_pulse(const struct app *app, struct scene *scene);
milliseconds app_pulse_deadline(const struct app *app, const struct view *view);

#endif
