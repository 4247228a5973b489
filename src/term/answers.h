/* What the terminal has said of itself. */
#ifndef TERM_ANSWERS_H
#define TERM_ANSWERS_H

#include <stdint.h>

#include "draw/geometry.h"

enum {
    LONGEST_NAME = 64,
};

/* It starts zeroed, and what is not answered stays so. */
struct answers {
    char name[LONGEST_NAME];       /* XTVERSION */
    char attributes[LONGEST_NAME]; /* as in "?62;4c" */
    bool has_sixel, has_kitty;
    bool has_background;
    uint32_t background;
    struct size cell;       /* CSI 16 t, in pixels like the next two */
    struct size text_area;  /* CSI 14 t */
    struct size sixel_area; /* the largest sixel that it would show now */
    int registers;
    bool is_wide; /* glyphs of ambiguous width take two columns */
};

enum notice {
    NOTICE_OTHER,
    NOTICE_LAST, /* the device attributes, which end each round of questions */
    NOTICE_FOCUS_GAINED,
    NOTICE_FOCUS_LOST,
};

/* Takes in a whole code, or a string without its terminator. */
enum notice answers_read(struct answers *answers, const char *reply);

bool answers_say_light(const struct answers *answers);

#endif
