#include "term/palette.h"

enum {
    OWN = -1,   /* the terminal's own colour */
    DIM = -2,   /* the same, dimmed: the basic grey is invisible in some themes */
    BRIGHT = 8, /* added to a basic colour */
    MOST_PAIRS = 256,
};

struct shade {
    short of_256, of_16, of_8;
};

/* Ink on the user's background is a mid tone, so that it reads on dark and on light alike. */
static const struct shade shades[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = {OWN, OWN, OWN},
    [COLOUR_QUIET] = {244, DIM, DIM},
    [COLOUR_FAINT] = {242, DIM, DIM},
    [COLOUR_ACCENT] = {172, OWN, OWN},
    [COLOUR_ALERT] = {203, BRIGHT + COLOR_RED, COLOR_RED},
    [COLOUR_HINT] = {170, BRIGHT + COLOR_MAGENTA, COLOR_MAGENTA},
    [COLOUR_X] = {208, BRIGHT + COLOR_RED, COLOR_RED},
    [COLOUR_O] = {33, BRIGHT + COLOR_BLUE, COLOR_CYAN},
    [COLOUR_X_PULSE] = {130, COLOR_RED, COLOR_RED},
    {166, COLOR_RED, COLOR_RED},
    {172, BRIGHT + COLOR_RED, COLOR_RED},
    {208, BRIGHT + COLOR_RED, COLOR_RED},
    {214, BRIGHT + COLOR_RED, COLOR_RED},
    [COLOUR_O_PULSE] = {25, COLOR_BLUE, COLOR_CYAN},
    {26, COLOR_BLUE, COLOR_CYAN},
    {32, BRIGHT + COLOR_BLUE, COLOR_CYAN},
    {33, BRIGHT + COLOR_BLUE, COLOR_CYAN},
    {39, BRIGHT + COLOR_BLUE, COLOR_CYAN},
    [COLOUR_WOOD] = {179, COLOR_YELLOW, COLOR_YELLOW},
    [COLOUR_WOOD_PALE] = {180, COLOR_YELLOW, COLOR_YELLOW},
    [COLOUR_WOOD_DARK] = {137, COLOR_YELLOW, COLOR_YELLOW},
    [COLOUR_WOOD_INK] = {239, COLOR_BLACK, COLOR_BLACK},
    [COLOUR_WOOD_DARK_INK] = {235, COLOR_BLACK, COLOR_BLACK},
    [COLOUR_BLACK] = {16, COLOR_BLACK, COLOR_BLACK},
    [COLOUR_WHITE] = {231, BRIGHT + COLOR_WHITE, COLOR_WHITE},
    [COLOUR_CURSOR_CELL] = {45, COLOR_CYAN, COLOR_CYAN},
    [COLOUR_LAST_CELL] = {32, COLOR_BLUE, COLOR_BLUE},
    [COLOUR_CAPTURE_CELL] = {160, COLOR_RED, COLOR_RED},
    [COLOUR_WINNING_CELL] = {35, COLOR_GREEN, COLOR_GREEN},
    [COLOUR_HINT_CELL] = {177, COLOR_MAGENTA, COLOR_MAGENTA},
};

static struct {
    enum colour_depth depth;
    short own_ink, own_paper;
    short pair_of[COLOUR_COUNT][COLOUR_COUNT]; /* 0 until first used */
    short pairs_used;
} palette;

enum colour_depth palette_start(bool colour_wanted)
{
    if (!colour_wanted || !has_colors() || start_color() == ERR || COLORS < 8)
        return DEPTH_NONE;

    const bool has_own = use_default_colors() != ERR;
    palette.own_ink = has_own ? OWN : COLOR_WHITE;
    palette.own_paper = has_own ? OWN : COLOR_BLACK;
    /* Above 256, the numbers past the basic eight are RGB values and not the xterm palette. */
    if (COLORS == 256)
        palette.depth = DEPTH_256;
    else
        palette.depth = COLORS >= 16 && COLORS < 256 ? DEPTH_16 : DEPTH_8;
    return palette.depth;
}

static short number_of(uint8_t colour, short own)
{
    short number = shades[colour].of_8;

    if (palette.depth == DEPTH_256)
        number = shades[colour].of_256;
    else if (palette.depth == DEPTH_16)
        number = shades[colour].of_16;
    if (number < 0)
        return own;
    return number;
}

/* Names that come to the same colours share a pair, since there may be only 64. */
static short shared_pair(short ink, short paper)
{
    for (short pair = 1; pair <= palette.pairs_used; pair++) {
        short pair_ink = 0;
        short pair_paper = 0;
        if (pair_content(pair, &pair_ink, &pair_paper) == OK && pair_ink == ink &&
            pair_paper == paper)
            return pair;
    }
    if (palette.pairs_used + 1 >= min_of(COLOR_PAIRS, MOST_PAIRS))
        return 0;
    init_pair(++palette.pairs_used, ink, paper);
    return palette.pairs_used;
}

static short pair_for(struct style style)
{
    short *pair = &palette.pair_of[style.ink][style.paper];

    if (palette.depth == DEPTH_NONE ||
        (style.ink == COLOUR_DEFAULT && style.paper == COLOUR_DEFAULT))
        return 0;
    if (!*pair)
        *pair = shared_pair(number_of(style.ink, palette.own_ink),
                            number_of(style.paper, palette.own_paper));
    return *pair;
}

struct rendition palette_render(struct style style)
{
    attr_t attributes = A_NORMAL;

    /* Many terminals show the basic black as grey when it is bold. */
    const bool bold_is_safe = palette.depth == DEPTH_NONE || palette.depth == DEPTH_256 ||
                              shades[style.ink].of_8 != COLOR_BLACK;
    if (style.emphasis & EMPHASIS_BOLD && bold_is_safe)
        attributes |= A_BOLD;
    if (style.emphasis & EMPHASIS_REVERSE)
        attributes |= A_REVERSE;
    if (style.emphasis & EMPHASIS_UNDERLINE)
        attributes |= A_UNDERLINE;
    if (palette.depth != DEPTH_256 && shades[style.ink].of_8 == DIM && !style.emphasis)
        attributes |= A_DIM;
    return (struct rendition){attributes, pair_for(style)};
}
