/* What can happen to a screen. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/geometry.h"

/* A key is a character or one of these, which borrow the codes of control characters. */
enum {
    PRESS_BACKSPACE = '\b',
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1B,
    PRESS_UP = 0x80,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE, /* the number pad's 5, with Num Lock off */
    PRESS_BACK_TAB,
    PRESS_DELETE,
    PRESS_F1,
};

enum input_kind {
    INPUT_TICK, /* only time has passed */
    INPUT_KEY,
    INPUT_CLICK,
    INPUT_PASTE,
    INPUT_RESIZE,
    INPUT_SUSPEND, /* the program is about to stop for a while, or the machine has slept */
    INPUT_QUIT,    /* a signal, a hang-up or the end of input */
};

struct input {
    enum input_kind kind;
    uint32_t key;
    bool is_held; /* Enter or Space, which the keyboard is repeating by itself */
    struct point click;
    const char *text; /* what was pasted, in UTF-8; it lasts until the next input */
};

#endif
