/* A question with buttons. While one is open, it takes every key. */
#ifndef UI_WIDGETS_QUESTION_H
#define UI_WIDGETS_QUESTION_H

#include "ui/draw/flow.h"
#include "ui/views/view.h"
#include "ui/widgets/keymap.h"

enum {
    MOST_BUTTONS = 6,
};

struct button {
    enum text label;
    void (*run)(struct app *app); /* NULL only closes the question */
    uint8_t key;                  /* a key that presses it at once, or 0 */
};

/* The first button is the harmless one: it starts selected, and Esc presses it. */
struct question {
    struct phrase text;
    struct button buttons[MOST_BUTTONS];
    struct names names; /* the arguments of the buttons' labels */
    int selected;
};

bool question_is_open(const struct question *question);

/* Returns the button that the key pressed, and closes the question; else a button that is empty. */
struct button question_key(struct question *question, uint32_t key);

void question_keys(struct keymap *map);
void question_draw(const struct question *question, struct flow *flow);

#endif
