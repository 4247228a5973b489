/* How a glyph looks. A colour carries its own values, so each game can bring its own. */
#ifndef DRAW_TEXT_STYLE_H
#define DRAW_TEXT_STYLE_H

#include <stdint.h>

/* What stands in for a colour on a terminal with 16 colours, or with the first eight. */
enum basic_colour {
    BASIC_OWN = 1, /* the terminal's own ink or background */
    BASIC_DIM,     /* the same, dimmed: the basic grey is invisible in some themes */
    BASIC_BLACK = 16,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE,
    BASIC_BRIGHT = 8, /* added to one of the eight */
};

/* Made by COLOUR, from 0xRRGGBB and an enum basic_colour. */
typedef int32_t colour_code;
#define COLOUR(rgb, basic) ((basic) << 24 | (rgb))

/* Ink on the user's background is a mid tone, so that it reads on dark and on light alike. */
enum {
    COLOUR_DEFAULT = 0, /* the user's own ink or background */
    COLOUR_QUIET = COLOUR(0x808080, BASIC_DIM),
    COLOUR_FAINT = COLOUR(0x6C6C6C, BASIC_DIM),
    COLOUR_ACCENT = COLOUR(0xD78700, BASIC_OWN),
    COLOUR_ALERT = COLOUR(0xFF5F5F, BASIC_BRIGHT + BASIC_RED),
    COLOUR_HINT = COLOUR(0xD75FD7, BASIC_BRIGHT + BASIC_MAGENTA),
    COLOUR_POINT = COLOUR(0x00AF87, BASIC_GREEN), /* of what a sentence names */
    COLOUR_FIRST =
        COLOUR(0xFF8700, BASIC_BRIGHT + BASIC_RED), /* of a side, where a game has no better one */
    COLOUR_SECOND = COLOUR(0x0087FF, BASIC_BRIGHT + BASIC_BLUE),
};

/* The colour that lies `part` of `whole` along the way to another. Its stand-in is the first's. */
static inline colour_code colour_mix(colour_code from, colour_code to, int part, int whole)
{
    colour_code mix = from & ~0xFFFFFF;

    for (int shift = 0; shift < 24; shift += 8)
        mix |= ((from >> shift & 0xFF) * (whole - part) + (to >> shift & 0xFF) * part) / whole
               << shift;
    return mix;
}

enum emphasis {
    EMPHASIS_BOLD = 1,
    EMPHASIS_REVERSE = 2,
    EMPHASIS_UNDERLINE = 4,
};

struct style {
    colour_code ink, paper;
    uint32_t emphasis; /* a set of enum emphasis */
};

static inline struct style style_of(colour_code ink, colour_code paper, unsigned emphasis)
{
    return (struct style){ink, paper, emphasis};
}

static inline struct style style_ink(colour_code ink, unsigned emphasis)
{
    return style_of(ink, COLOUR_DEFAULT, emphasis);
}

#define STYLE_PLAIN style_ink(COLOUR_DEFAULT, 0)
#define STYLE_STRONG style_ink(COLOUR_DEFAULT, EMPHASIS_BOLD)
#define STYLE_QUIET style_ink(COLOUR_QUIET, 0)
#define STYLE_HEADING style_ink(COLOUR_ACCENT, EMPHASIS_BOLD)
#define STYLE_ALERT style_ink(COLOUR_ALERT, EMPHASIS_BOLD)
#define STYLE_HINT style_ink(COLOUR_HINT, EMPHASIS_BOLD)
#define STYLE_IDEA style_ink(COLOUR_POINT, EMPHASIS_BOLD)
#define STYLE_SELECTED style_ink(COLOUR_ACCENT, EMPHASIS_BOLD | EMPHASIS_REVERSE)

#endif
