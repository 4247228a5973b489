/* A screen's keys. The one list feeds the dispatch, the key line and the help. */
#ifndef SCREENS_WIDGETS_KEYMAP_H
#define SCREENS_WIDGETS_KEYMAP_H

#include "draw/text/canvas.h"
#include "term/input.h"
#include "words/text.h"

enum {
    MOST_BINDINGS = 40,
    ALWAYS = 0xFF, /* every mode */
};

/* What a key or a button does. A screen numbers its own actions from ACTION_OWN. */
enum {
    ACTION_KEY, /* the screen takes the key as it is; for a button, nothing */
    ACTION_CLOSE,
    ACTION_HELP, /* the stack binds it, on every screen */
    ACTION_OWN,
};

struct binding {
    uint8_t key; /* 0 for a group of keys, such as the arrows */
    uint8_t action;
    uint8_t modes;           /* the screen's modes in which it works */
    uint8_t shown;           /* those of them in which the key line shows it */
    const struct text *word; /* for the key line */
    const struct text *help; /* TEXT_NONE keeps it out of the help */
    const struct text *cap;  /* TEXT_NONE if the key is its own name */
};

/* A key that works, and is listed nowhere. */
#define HIDDEN_KEY(key, action, modes)                                                             \
    {                                                                                              \
        key, action, modes, 0, TEXT_NONE, TEXT_NONE, TEXT_NONE                                     \
    }

struct keymap {
    struct binding bindings[MOST_BINDINGS];
    int count;
    unsigned mode;   /* one bit */
    bool takes_text; /* it is being typed: letters keep their case, and ? is a character */
    bool keeps_case; /* nothing is being typed yet, but a letter would begin it */
};

#define KEYMAP_ADD(map, array) keymap_add(map, array, sizeof(array) / sizeof *(array))

static inline struct keymap keymap_empty(void)
{
    return (struct keymap){.mode = 1};
}

void keymap_add(struct keymap *map, const struct binding bindings[], size_t count);

/* What a key does in the present mode: ACTION_KEY if it has no action there. */
int keymap_action(const struct keymap *map, uint32_t key);

/* Whether the key line shows a key in the present mode. */
static inline bool keymap_shows(const struct keymap *map, const struct binding *binding)
{
    return binding->modes & binding->shown & map->mode;
}

struct phrase keymap_cap(const struct binding *binding);

/* Draws the key line on the bottom row. If it is too long, the first keys are left out. */
void keymap_draw(const struct keymap *map, struct canvas *canvas);

/* Where an arrow, a corner of the number pad or, if `letters`, hjkl and wasd point; else (0, 0). */
struct point keymap_direction(uint32_t key, bool letters);

bool keymap_is_enter(uint32_t key);

#endif
