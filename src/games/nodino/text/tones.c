/* The colours of Nodino's text boards. */
#include "games/nodino/text/board.h"

#define DIM(rgb) COLOUR(rgb, BASIC_DIM)
#define WASHES(first, second, nobody)                                                              \
    {                                                                                              \
        COLOUR(first, BASIC_RED), COLOUR(second, BASIC_BLUE), DIM(nobody)                          \
    }

/* The user's background is most likely dark, but these must do on white too. */
static const struct nodino_tones usual = {
    .grid = DIM(0x4E4E4E),
    .border = COLOUR_FAINT,
    .marks = {COLOUR_FIRST, COLOUR_SECOND, COLOUR_QUIET},
    .on_mark = COLOUR(0xFFFFFF, BASIC_WHITE),
    .washes = WASHES(0xA05A08, 0x085AA0, 0x4E4E4E),
};

static const struct nodino_tones light = {
    .grid = DIM(0xD0D0D0),
    .border = DIM(0x9E9E9E),
    .marks = {COLOUR(0xE06C00, BASIC_RED), COLOUR(0x006CE0, BASIC_BLUE), COLOUR_QUIET},
    .on_mark = COLOUR(0xFFFFFF, BASIC_WHITE),
    .washes = WASHES(0xFFBE80, 0x8CBEFF, 0xD0D0D0),
};

static const struct nodino_tones dark = {
    .paper = COLOUR(0x101216, BASIC_BLACK),
    .ink = COLOUR(0xDADADA, BASIC_WHITE),
    .grid = COLOUR(0x363A40, BASIC_WHITE),
    .border = COLOUR(0x62666E, BASIC_WHITE),
    .marks = {COLOUR_FIRST, COLOUR_SECOND, COLOUR(0x808080, BASIC_WHITE)},
    .on_mark = COLOUR(0x101216, BASIC_BLACK),
    .washes = WASHES(0xA05A08, 0x085AA0, 0x4E4E4E),
};

static const struct nodino_tones contrast = {
    .paper = COLOUR(0x000000, BASIC_BLACK),
    .ink = COLOUR(0xFFFFFF, BASIC_BRIGHT + BASIC_WHITE),
    .grid = COLOUR(0x9E9E9E, BASIC_WHITE),
    .border = COLOUR(0xD0D0D0, BASIC_WHITE),
    .marks = {COLOUR(0xFFAF00, BASIC_BRIGHT + BASIC_RED),
              COLOUR(0x00D7FF, BASIC_BRIGHT + BASIC_CYAN), COLOUR(0xFFFFFF, BASIC_WHITE)},
    .on_mark = COLOUR(0x000000, BASIC_BLACK),
    .washes = WASHES(0xAF5F00, 0x0087AF, 0x6C6C6C),
};

const struct nodino_tones *nodino_tones_for(struct look look)
{
    if (look.theme == THEME_DARK || look.theme == THEME_CONTRAST)
        return look.theme == THEME_DARK ? &dark : &contrast;
    return look.is_light ? &light : &usual;
}

colour_code nodino_tones_pulse(enum side side, int level)
{
    static const colour_code ramps[2][PULSE_LEVELS] = {
        {COLOUR(0xAF5F00, BASIC_RED), COLOUR(0xD75F00, BASIC_RED),
         COLOUR(0xD78700, BASIC_BRIGHT + BASIC_RED), COLOUR(0xFF8700, BASIC_BRIGHT + BASIC_RED),
         COLOUR(0xFFAF00, BASIC_BRIGHT + BASIC_RED)},
        {COLOUR(0x005FAF, BASIC_BLUE), COLOUR(0x005FD7, BASIC_BLUE),
         COLOUR(0x0087D7, BASIC_BRIGHT + BASIC_BLUE), COLOUR(0x0087FF, BASIC_BRIGHT + BASIC_BLUE),
         COLOUR(0x00AFFF, BASIC_BRIGHT + BASIC_BLUE)},
    };

    return ramps[side][level];
}
