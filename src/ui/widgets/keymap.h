/* A screen's keys. The one list feeds the dispatch, the key line and the help. */
#ifndef UI_WIDGETS_KEYMAP_H
#define UI_WIDGETS_KEYMAP_H

#include "term/canvas.h"
#include "ui/text/text.h"

struct app;

enum {
    MOST_BINDINGS = 32,
    IN_EVERY_MODE = 0xFF,
};

struct binding {
    uint8_t key;                  /* 0 for a group of keys, such as the arrows */
    void (*run)(struct app *app); /* NULL if the screen handles the key in its own way */
    uint8_t modes;                /* the screen's modes in which the key line shows it */
    enum text word;               /* for the key line */
    enum text help;               /* TEXT_NONE keeps it out of the help */
    enum text cap;                /* TEXT_NONE if the key is its own name */
};

struct keymap {
    struct binding bindings[MOST_BINDINGS];
    int count;
    unsigned mode;   /* one bit; 0 in a screen with a single mode */
    bool takes_text; /* letters keep their case */
};

#define KEYMAP_ADD(map, array) keymap_add(map, array, sizeof(array) / sizeof *(array))

void keymap_add(struct keymap *map, const struct binding bindings[], size_t count);

/* The first binding that runs something for a key, or NULL. */
const struct binding *keymap_find(const struct keymap *map, uint32_t key);

struct phrase keymap_cap(const struct binding *binding);

/* Draws the key line on the bottom row. If it is too long, the first keys are left out. */
void keymap_draw(const struct keymap *map, struct canvas *canvas);

/* Where an arrow, a corner of the number pad or, if `letters`, hjkl and wasd point; else (0, 0). */
struct point keymap_direction(uint32_t key, bool letters);

bool keymap_is_enter(uint32_t key);

#endif
