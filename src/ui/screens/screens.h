/* The screens: how each is opened, and what it remembers between events. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "term/event.h"
#include "ui/lessons/run.h"
#include "ui/widgets/picker.h"

struct app;

/* Only `keys` and `draw` are required. */
struct screen {
    void (*keys)(const struct app *app, struct keymap *map);
    void (*key)(struct app *app, uint32_t key); /* for a key that no binding runs */
    void (*click)(struct app *app, struct target target);
    void (*tick)(struct app *app); /* before every event */
    milliseconds (*deadline)(const struct app *app);
    void (*draw)(const struct app *app, struct canvas *canvas);
};

/* A sentence that stays until the next key. */
struct notice {
    struct phrase text;
    bool is_alert;
};

struct menu_state {
    int selected;
};

void menu_open(struct app *app);

struct play_state {
    struct picker picker;
    struct notice notice;
    size_t looking_back; /* by so many moves */
};

void play_open_new(struct app *app, const struct game *game);

/* Whether a game is under the screen on show. */
bool play_is_open(const struct app *app);

struct courses_state {
    const struct course *course; /* NULL while one is being chosen */
    int selected;
};

/* With no course, the choice of one. A course not yet begun starts at once; else its list shows. */
void courses_open(struct app *app, const struct course *course);
void courses_open_at(struct app *app, const struct course *course, int selected);
void summary_open(struct app *app, const struct course *course);

struct lesson_state {
    struct lesson_run run;
    struct picker picker;
    game_move answer;
    milliseconds pause_end;
    bool is_unsaved;
};

/* Counting from 0. One past the last lesson is the summary. */
void lesson_open(struct app *app, const struct course *course, int lesson);
void lesson_draw(const struct app *app, struct canvas *canvas);

struct help_state {
    bool offers_tutorial;
    const struct view *view;
    struct keymap keys;
    int scroll;
};

/* Shows a game's rules, and the keys of the screen on show. */
void help_open(struct app *app, const struct view *view);

#endif
