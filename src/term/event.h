/* What can happen to a screen. */
#ifndef TERM_EVENT_H
#define TERM_EVENT_H

#include <stdint.h>

#include "term/geometry.h"

/* Milliseconds on a clock that never goes back. */
typedef int64_t milliseconds;

#define NEVER INT64_MAX

static inline milliseconds earlier_of(milliseconds a, milliseconds b)
{
    return a < b ? a : b;
}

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

enum event_kind {
    EVENT_TICK, /* only time has passed */
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_RESIZE,
    EVENT_SUSPEND, /* the program is about to stop for a while, or the machine has slept */
    EVENT_QUIT,    /* a signal, a hang-up or the end of input */
};

struct event {
    enum event_kind kind;
    uint32_t key;
    struct point click;
};

#endif
