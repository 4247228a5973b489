/* What the terminal has said of itself, and what follows for pictures. */
#ifndef TERM_ANSWERS_H
#define TERM_ANSWERS_H

#include "term/graphics/patches.h"

enum make {
    MAKE_OTHER,
    MAKE_XTERM,
    MAKE_KITTY,       /* or another that may be asked in its protocol */
    MAKE_MULTIPLEXER, /* which cannot speak for the terminal that it runs in */
};

/* It starts zeroed. */
struct answers {
    enum make make;
    bool has_sixel, has_kitty;
    bool has_background;
    uint32_t background;
    struct size cell;
    int registers;
    bool is_wide; /* glyphs of ambiguous width take two columns */
};

enum reply {
    REPLY_OTHER,
    REPLY_LAST,  /* the device attributes, which end each round of questions */
    REPLY_FOCUS, /* the window has come to the front */
};

/* Takes in a whole code, or a string without its terminator. */
enum reply answers_read(struct answers *answers, const char *reply);

/* The make that a name stands for, be it the terminal's own or TERM. */
enum make answers_make_of(const char *name);

bool answers_say_light(const struct answers *answers);

/* `window` is the size in cells, and `pixels` the same as the system knows it, or zero. */
struct medium answers_choose(const struct answers *answers, enum graphics wanted,
                             struct size window, struct size pixels);

#endif
