/* The colours of Bollox's text boards. */
#include "games/bollox/text/board.h"

enum {
    GREY = BASIC_BRIGHT + BASIC_BLACK, /* the one basic colour that is calm as a board */
    BRIGHT_RED = BASIC_BRIGHT + BASIC_RED,
};

/* Each is chosen so that its nearest among the 256 is in tune with the rest, too. */
static const struct bollox_tones wood = {
    .board = COLOUR(0xDDB67E, GREY),
    .hollow = COLOUR(0xD2A869, GREY),
    .name = COLOUR(0x85601F, BASIC_BLACK),
    .cursor = COLOUR(0x1466B8, BASIC_BLUE),
    .states = {[SPOT_LAST] = COLOUR(0x1A8CE8, BASIC_CYAN),
               [SPOT_BANNED] = COLOUR(0xB8583E, BASIC_RED),
               [SPOT_PRECAPTURE] = COLOUR(0xD62828, BASIC_RED),
               [SPOT_WINNING] = COLOUR(0xFA6A00, BRIGHT_RED),
               [SPOT_HINT] = COLOUR(0x9028B0, BASIC_MAGENTA),
               [SPOT_POINT] = COLOUR(0x00875F, BASIC_GREEN)},
    .on_tint = COLOUR_WHITE,
};

static const struct bollox_tones slate = {
    .board = COLOUR(0x4B5058, GREY),
    .hollow = COLOUR(0x41454D, GREY),
    .name = COLOUR(0x858B94, BASIC_WHITE),
    .cursor = COLOUR(0x5FB4F5, BASIC_CYAN),
    .states = {[SPOT_LAST] = COLOUR(0x1A8CE8, BASIC_CYAN),
               [SPOT_BANNED] = COLOUR(0xD08080, BRIGHT_RED),
               [SPOT_PRECAPTURE] = COLOUR(0xFF6060, BRIGHT_RED),
               [SPOT_WINNING] = COLOUR(0xFFAF20, BASIC_YELLOW),
               [SPOT_HINT] = COLOUR(0xD78CFA, BASIC_BRIGHT + BASIC_MAGENTA),
               [SPOT_POINT] = COLOUR(0x2FD7A5, BASIC_BRIGHT + BASIC_GREEN)},
    .on_tint = COLOUR_BLACK,
};

/* The board is as far from black as from white. */
static const struct bollox_tones contrast = {
    .board = COLOUR(0x0087AF, BASIC_CYAN),
    .hollow = COLOUR(0x00AFD7, BASIC_CYAN),
    .name = COLOUR_BLACK,
    .cursor = COLOUR(0xFFFF00, BASIC_BRIGHT + BASIC_YELLOW),
    .states = {[SPOT_LAST] = COLOUR(0xFF5F00, BRIGHT_RED),
               [SPOT_BANNED] = COLOUR(0xFF8787, BRIGHT_RED),
               [SPOT_PRECAPTURE] = COLOUR(0xFF8700, BRIGHT_RED),
               [SPOT_WINNING] = COLOUR(0xFFAF00, BRIGHT_RED),
               [SPOT_HINT] = COLOUR(0xFFAFFF, BASIC_BRIGHT + BASIC_MAGENTA),
               [SPOT_POINT] = COLOUR(0x87FF87, BASIC_BRIGHT + BASIC_GREEN)},
    .on_tint = COLOUR_BLACK,
};

/* None of the first eight colours makes a calm board, so these are lines on a plain ground. */
#define LINES_ON(ground, ink)                                                                      \
    {                                                                                              \
        .board = (ground), .hollow = (ground), .name = (ink), .cursor = COLOUR(0, BASIC_CYAN),     \
        .states =                                                                                  \
            {[SPOT_LAST] = COLOUR(0, BASIC_CYAN),       [SPOT_BANNED] = COLOUR(0, BRIGHT_RED),     \
             [SPOT_PRECAPTURE] = COLOUR(0, BRIGHT_RED), [SPOT_WINNING] = COLOUR(0, BASIC_GREEN),   \
             [SPOT_HINT] = COLOUR(0, BASIC_MAGENTA),    [SPOT_POINT] = COLOUR(0, BASIC_GREEN)},    \
        .on_tint = COLOUR_BLACK,                                                                   \
    }

const struct bollox_tones *bollox_tones_for(struct look look)
{
    static const struct bollox_tones lines = LINES_ON(COLOUR_DEFAULT, COLOUR_QUIET);
    static const struct bollox_tones dark_lines = LINES_ON(COLOUR_BLACK, COLOUR(0, BASIC_BLUE));

    if (!bollox_tones_are_solid(look))
        return look.theme == THEME_DARK ? &dark_lines : &lines;
    if (look.theme == THEME_CONTRAST)
        return &contrast;
    return look.theme == THEME_DARK ? &slate : &wood;
}
