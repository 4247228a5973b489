/*
 * The one widget for lists and forms. A screen's state begins with a struct menu, and its type
 * describes the rows. The widget owns the selection, scrolling, clicks and the standard keys.
 * settings.c is a short example.
 */
#ifndef SCREENS_WIDGETS_MENU_H
#define SCREENS_WIDGETS_MENU_H

#include "screens/stack.h"
#include "screens/widgets/field.h"

struct row {
    struct phrase label;
    struct phrase value;     /* at the right */
    struct phrase blurb;     /* under the list, while the row is selected */
    struct phrase heading;   /* drawn once, above each run of rows that share it */
    const struct text *verb; /* what Enter does, for the key line, if that is not "open" */
    bool is_hidden;          /* so that an index keeps its meaning as rows come and go */
    bool is_set_apart;       /* by a blank row above it, where there is room */
    bool changes;            /* Left and Right change its value */
    bool takes_text;         /* letters are typed here, and the menu's field stands for its value */
};

struct menu {
    struct screen screen;
    int selected;
    int top;                /* the first row in view */
    int shown;              /* the row whose board is on show */
    milliseconds show_time; /* when that catches up with the selection */
    struct field *field;    /* the screen points this at what is being typed; Esc clears it */
    struct phrase problem;  /* in place of the blurb, until the next key or click */
};

/* The keymap's mode. */
enum {
    MODE_LISTING = 1,
    MODE_TYPING = 2,
};

/* Only `count` and `row` are required. Hooks that act work on the selected row. */
struct menu_type {
    struct screen_type screen; /* its size, MENU_HOOKS, and any of show, hide, close and act */
    int (*count)(const struct menu *menu);
    /* Fills in a zeroed row. Only rows in or near view are asked for. `room` is in columns. */
    void (*row)(const struct menu *menu, int index, int room, struct row *row);

    void (*choose)(struct menu *menu);           /* Enter; without it, Enter changes the value */
    void (*change)(struct menu *menu, int step); /* -1 or 1 */
    void (*select)(struct menu *menu);           /* after the selection has moved */
    void (*edit)(struct menu *menu);             /* after a key or a paste in the field */
    bool (*accept)(struct menu *menu); /* before the selection leaves the field; false to stay */
    bool keeps_case;                   /* a letter on any row begins a name */
    bool needs_second_click;           /* the first only selects */

    /* Its own keys. One that is also a standard key takes the place of that. */
    void (*keys)(const struct menu *menu, struct keymap *map);
    bool (*key)(struct menu *menu, uint32_t key);       /* sees a key first; true if it took it */
    void (*paste)(struct menu *menu, const char *text); /* while nothing is being typed */
    void (*tick)(struct menu *menu);

    /* Draws the board of the row that is `shown`, and returns the panel beside it. */
    struct flow (*board)(const struct menu *menu, struct canvas *canvas);
    struct size page; /* with no board, the most room that it takes, in the middle */
    const struct text *title;
    void (*head)(const struct menu *menu, struct flow *flow); /* in place of a plain title */
    /* Adds to a row that has been drawn: a badge, or columns. */
    void (*decorate)(const struct menu *menu, int index, struct canvas *canvas, struct rect row);
    void (*foot)(const struct menu *menu, struct flow *flow); /* under the blurb */
    int foot_rows; /* kept free under a long list in a small window, if it needs more than 3 */
};

#define MENU_HOOKS                                                                                 \
    .keys = menu_keys, .touch = menu_touch, .key = menu_key, .click = menu_click,                  \
    .paste = menu_paste, .tick = menu_tick, .deadline = menu_deadline, .draw = menu_draw

/* Selects a row, or the nearest that there is, and shows its board at once. */
void menu_select(struct menu *menu, int index);

void menu_keys(const struct screen *screen, struct keymap *map);
void menu_touch(struct screen *screen);
void menu_key(struct screen *screen, uint32_t key);
void menu_click(struct screen *screen, struct target target);
void menu_paste(struct screen *screen, const char *text);
void menu_tick(struct screen *screen);
milliseconds menu_deadline(const struct screen *screen);
void menu_draw(const struct screen *screen, struct canvas *canvas);

#endif
