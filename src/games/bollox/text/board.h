/*
 * Draws Bollox in text. board.c places the cells, and one of three painters draws them:
 * compact.c in a small window, tiles.c with block elements and 16 colours, and else outlines.c.
 */
#ifndef GAMES_BOLLOX_TEXT_BOARD_H
#define GAMES_BOLLOX_TEXT_BOARD_H

#include "games/bollox/view.h"

enum {
    COLOUR_BLACK = COLOUR(0x000000, BASIC_BLACK),
    COLOUR_WHITE = COLOUR(0xFFFFFF, BASIC_BRIGHT + BASIC_WHITE),
};

struct bollox_tones {
    colour_code board, hollow, name;
    colour_code cursor, states[SPOT_STATES]; /* but for those that spot_tint borrows */
    colour_code on_tint; /* the ink that reads on the cursor's colour, and on each state's */
};

/* Whether there are the colours and the blocks for a solid board with round stones. */
static inline bool bollox_tones_are_solid(struct look look)
{
    return look.depth >= (look.charset == CHARSET_UNICODE ? DEPTH_16 : DEPTH_256);
}

const struct bollox_tones *bollox_tones_for(struct look look);

static inline colour_code bollox_tones_stone(enum side side)
{
    return side == SIDE_FIRST ? COLOUR_BLACK : COLOUR_WHITE;
}

struct bollox_view {
    struct canvas *canvas;
    struct rect area;
    int scale;
    struct size pitch; /* from one cell to the next in its row, and to the next row */
    const struct bollox_tones *tones;
    int moment;
    struct spot spots[SPOTS]; /* in reading order */
};

/* The board's entries in bollox_kit. */
struct size bollox_board_size(int scale);
void bollox_board_draw(struct canvas *canvas, struct point at, int scale,
                       const struct scene *scene);
void bollox_board_badge(struct canvas *canvas, struct point at, struct style style, enum side side);

void bollox_compact_draw(const struct bollox_view *view);
void bollox_tiles_draw(const struct bollox_view *view);
void bollox_outlines_draw(const struct bollox_view *view);

/* A stone as a letter: with no colour, there is no knowing which of ● and ○ looks black. */
struct glyph bollox_outlines_stone(struct look look, enum side side);

/* What a banned cell shows: the stone taken while it fades, and then a cross. */
struct glyph bollox_outlines_ban(const struct bollox_view *view, const struct spot *spot);

/* A ghost's number, in its stone's colours. */
struct glyph bollox_outlines_ghost(const struct bollox_view *view, const struct spot *spot);

/* Puts signs beside what is marked, so that no state rests on colour alone. Call it last. */
void bollox_outlines_flank(const struct bollox_view *view);

static inline bool spot_is_marked(const struct spot *spot)
{
    return spot->selected || spot->state != SPOT_PLAIN;
}

/* The colour that marks a spot. */
static inline colour_code spot_tint(const struct bollox_view *view, const struct spot *spot)
{
    if (spot->selected)
        return view->tones->cursor;
    switch (spot->state) {
    case SPOT_RANKED:
    case SPOT_AREA: return view->tones->states[SPOT_HINT];
    case SPOT_DOOMED:
    case SPOT_MISTAKE: return view->tones->states[SPOT_PRECAPTURE];
    default: return view->tones->states[spot->state];
    }
}

struct spot_name {
    char text[4];
};

/* As bollox_format gives it, but quicker: each frame needs all eighty. */
static inline struct spot_name spot_name(const struct spot *spot)
{
    const char letter = (char)('a' + spot->row);

    if (spot->number == 10)
        return (struct spot_name){{letter, '1', '0'}};
    return (struct spot_name){{letter, (char)('0' + spot->number)}};
}

/* What an empty cell or a ghost says. */
static inline struct spot_name spot_label(const struct spot *spot)
{
    if (spot->state == SPOT_GHOST)
        return (struct spot_name){{(char)('0' + spot->turn), '.'}};
    if (spot->rank && !spot->selected)
        return (struct spot_name){{'#', (char)('0' + spot->rank)}};
    return spot_name(spot);
}

/* A ghost's spot as it would be without it, for the signs of a hint or a mistake. */
static inline struct spot spot_beneath(const struct spot *spot)
{
    struct spot beneath = *spot;

    beneath.state = spot->beneath;
    return beneath;
}

#endif
