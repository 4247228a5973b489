/* A question with buttons. While one is open it takes every key, and no word can answer it. */
#ifndef SCREENS_WIDGETS_QUESTION_H
#define SCREENS_WIDGETS_QUESTION_H

#include "board/kit.h"
#include "draw/text/flow.h"
#include "screens/widgets/keymap.h"

enum {
    MOST_BUTTONS = 9,
};

struct button {
    const struct text *label;
    uint8_t action;

    enum side side; /* whose name is the label's argument */
};

/* The first button is the harmless one: it starts selected, and Esc presses it. */
struct question {
    struct phrase text;
    struct button buttons[MOST_BUTTONS];
    struct names names;
    int selected;
    bool q_confirms; /* q presses the second button, which must lose nothing */
};

bool question_is_open(const struct question *question);
void question_add(struct question *question, struct button button);
void question_close(struct question *question);

/* If the key presses a button, it closes the question and returns that action; else ACTION_KEY. */
int question_key(struct question *question, uint32_t key);

void question_keys(struct keymap *map);
void question_draw(const struct question *question, struct flow *flow);

#endif
