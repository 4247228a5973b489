/* The screens: how each is opened, and what it remembers between events. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "term/event.h"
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

struct help_state {
    const struct view *view;
    struct keymap keys;
    int scroll;
};

/* Shows a game's rules, and the keys of the screen on show. */
void help_open(struct app *app, const struct view *view);

#endif
