#include "term/palette.h"

#include <stdlib.h>

/* Before ncurses 6.1, a colour's number is a short, and may share a word with its attributes. */
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20170401
#define HAS_LONG_NUMBERS true
#else
#define HAS_LONG_NUMBERS false
#define init_extended_pair(pair, ink, paper) init_pair(pair, (short)(ink), (short)(paper))
#endif

enum {
    OWN = -1, /* the terminal's own colour */
    MOST_PAIRS = HAS_LONG_NUMBERS ? 1024 : 256,
    RECENT_BITS = 7,
    DIRECT_COLOURS = 1 << 24,
    FIRST_OF_CUBE = 16,
    FIRST_GREY = 232,
};

static struct {
    enum colour_depth depth;
    int own_ink, own_paper;
    short pairs_used;
    /* A screen has few styles and many glyphs. All zeros is the plain style's true entry. */
    struct recent {
        struct style style;
        struct rendition rendition;
    } recent[1 << RECENT_BITS];
    struct {
        int ink, paper;
    } pairs[MOST_PAIRS];
} palette;

enum colour_depth palette_start(bool colour_wanted)
{
    if (!colour_wanted || !has_colors() || start_color() == ERR || COLORS < 8)
        return DEPTH_NONE;

    const bool has_own = use_default_colors() != ERR;
    palette.own_ink = has_own ? OWN : COLOR_WHITE;
    palette.own_paper = has_own ? OWN : COLOR_BLACK;
    /* Above 256, the numbers past the basic eight are RGB values and not the xterm palette. */
    if (COLORS == DIRECT_COLOURS && HAS_LONG_NUMBERS)
        palette.depth = DEPTH_DIRECT;
    else if (COLORS == 256)
        palette.depth = DEPTH_256;
    else
        palette.depth = COLORS >= 16 && COLORS < 256 ? DEPTH_16 : DEPTH_8;
    return palette.depth;
}

/* xterm's cube has the levels 0, 95, 135, 175, 215 and 255, and its greys are 8, 18 ... 238. */
static int nearest_of_256(colour_code colour)
{
    const int parts[] = {colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF};
    const int grey = max_of(min_of(((parts[0] + parts[1] + parts[2]) / 3 - 3) / 10, 23), 0);
    int in_cube = 0;
    int cube_error = 0;
    int grey_error = 0;

    for (int i = 0; i < 3; i++) {
        const int level = parts[i] < 48 ? 0 : max_of((parts[i] - 35) / 40, 1);

        in_cube = 6 * in_cube + level;
        cube_error += abs(parts[i] - (level ? 55 + 40 * level : 0));
        grey_error += abs(parts[i] - (8 + 10 * grey));
    }
    return cube_error <= grey_error ? FIRST_OF_CUBE + in_cube : FIRST_GREY + grey;
}

static int basic_of(colour_code colour)
{
    return colour >> 24;
}

/* The lowest numbers still mean the user's palette, so black and deep blues get a trace of red. */
static int direct_number(colour_code colour)
{
    const int rgb = colour & 0xFFFFFF;

    return rgb < 256 ? rgb | 0x010000 : rgb;
}

static int number_of(colour_code colour, int own)
{
    if (colour != COLOUR_DEFAULT && palette.depth >= DEPTH_256)
        return palette.depth == DEPTH_256 ? nearest_of_256(colour) : direct_number(colour);
    if (basic_of(colour) < BASIC_BLACK)
        return own;
    return (basic_of(colour) - BASIC_BLACK) % (palette.depth == DEPTH_16 ? 16 : 8);
}

/* Colours that come to the same numbers share a pair, since there may be only 64. */
static short pair_for(struct style style)
{
    const int paper = number_of(style.paper, palette.own_paper);
    int ink = number_of(style.ink, palette.own_ink);

    if (palette.depth == DEPTH_NONE || (ink == palette.own_ink && paper == palette.own_paper))
        return 0;
    if (palette.depth == DEPTH_8 && ink == COLOR_BLUE) /* too dark to read */
        ink = COLOR_CYAN;
    for (short pair = 1; pair <= palette.pairs_used; pair++)
        if (palette.pairs[pair].ink == ink && palette.pairs[pair].paper == paper)
            return pair;
    if (palette.pairs_used + 1 >= min_of(COLOR_PAIRS, MOST_PAIRS))
        return 0;
    init_extended_pair(++palette.pairs_used, ink, paper);
    palette.pairs[palette.pairs_used].ink = ink;
    palette.pairs[palette.pairs_used].paper = paper;
    return palette.pairs_used;
}

static struct rendition rendition_of(struct style style)
{
    attr_t attributes = A_NORMAL;

    /* Many terminals show the basic black as grey when it is bold. */
    const bool bold_is_safe = palette.depth == DEPTH_NONE || palette.depth >= DEPTH_256 ||
                              basic_of(style.ink) != BASIC_BLACK;
    if (style.emphasis & EMPHASIS_BOLD && bold_is_safe)
        attributes |= A_BOLD;
    if (style.emphasis & EMPHASIS_REVERSE)
        attributes |= A_REVERSE;
    if (style.emphasis & EMPHASIS_UNDERLINE)
        attributes |= A_UNDERLINE;
    if (palette.depth < DEPTH_256 && basic_of(style.ink) == BASIC_DIM && !style.emphasis)
        attributes |= A_DIM;
    return (struct rendition){attributes, pair_for(style)};
}

struct rendition palette_render(struct style style)
{
    const uint32_t key = (uint32_t)style.ink + 31 * (uint32_t)style.paper + style.emphasis;
    struct recent *recent = &palette.recent[key * 0x9E3779B1 >> (32 - RECENT_BITS)];

    if (recent->style.ink != style.ink || recent->style.paper != style.paper ||
        recent->style.emphasis != style.emphasis)
        *recent = (struct recent){style, rendition_of(style)};
    return recent->rendition;
}
