/* How a glyph looks. Colours are named for their use; palette.c gives them values. */
#ifndef TERM_STYLE_H
#define TERM_STYLE_H

#include <stdint.h>

enum {
    PULSE_LEVELS = 5,
};

enum colour {
    COLOUR_DEFAULT, /* the user's own ink or background */
    COLOUR_QUIET,
    COLOUR_FAINT,
    COLOUR_ACCENT,
    COLOUR_ALERT,
    COLOUR_HINT,
    COLOUR_X,
    COLOUR_O,
    COLOUR_X_PULSE, /* the faintest of PULSE_LEVELS */
    COLOUR_O_PULSE = COLOUR_X_PULSE + PULSE_LEVELS,
    COLOUR_WOOD = COLOUR_O_PULSE + PULSE_LEVELS,
    COLOUR_WOOD_PALE,
    COLOUR_WOOD_DARK,
    COLOUR_WOOD_INK,
    COLOUR_WOOD_DARK_INK,
    COLOUR_BLACK,
    COLOUR_WHITE,
    COLOUR_CURSOR_CELL,
    COLOUR_LAST_CELL,
    COLOUR_CAPTURE_CELL,
    COLOUR_WINNING_CELL,
    COLOUR_HINT_CELL,
    COLOUR_COUNT,
};

enum emphasis {
    EMPHASIS_BOLD = 1,
    EMPHASIS_REVERSE = 2,
    EMPHASIS_UNDERLINE = 4,
};

struct style {
    uint8_t ink;      /* enum colour */
    uint8_t paper;    /* enum colour */
    uint8_t emphasis; /* a set of enum emphasis */
};

static inline struct style style_of(enum colour ink, enum colour paper, unsigned emphasis)
{
    return (struct style){(uint8_t)ink, (uint8_t)paper, (uint8_t)emphasis};
}

static inline struct style style_ink(enum colour ink, unsigned emphasis)
{
    return style_of(ink, COLOUR_DEFAULT, emphasis);
}

#define STYLE_PLAIN style_ink(COLOUR_DEFAULT, 0)
#define STYLE_STRONG style_ink(COLOUR_DEFAULT, EMPHASIS_BOLD)
#define STYLE_QUIET style_ink(COLOUR_QUIET, 0)
#define STYLE_HEADING style_ink(COLOUR_ACCENT, EMPHASIS_BOLD)
#define STYLE_ALERT style_ink(COLOUR_ALERT, EMPHASIS_BOLD)
#define STYLE_SELECTED style_ink(COLOUR_ACCENT, EMPHASIS_BOLD | EMPHASIS_REVERSE)

#endif
