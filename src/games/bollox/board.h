/*
 * Draws Bollox. board.c decides what each cell shows, and one of two painters shows it:
 * tiles where the terminal has 256 colours and block elements, outlines everywhere else.
 */
#ifndef GAMES_BOLLOX_BOARD_H
#define GAMES_BOLLOX_BOARD_H

#include "games/bollox/kit.h"

enum {
    COLOUR_WOOD = COLOUR(0xD7AF5F, BASIC_YELLOW),
    COLOUR_WOOD_PALE = COLOUR(0xD7AF87, BASIC_YELLOW),
    COLOUR_WOOD_DARK = COLOUR(0xAF875F, BASIC_YELLOW),
    COLOUR_WOOD_INK = COLOUR(0x4E4E4E, BASIC_BLACK),
    COLOUR_WOOD_DARK_INK = COLOUR(0x262626, BASIC_BLACK),
    COLOUR_BLACK = COLOUR(0x000000, BASIC_BLACK),
    COLOUR_WHITE = COLOUR(0xFFFFFF, BASIC_BRIGHT + BASIC_WHITE),
    COLOUR_CURSOR_CELL = COLOUR(0x00D7FF, BASIC_CYAN),
    COLOUR_LAST_CELL = COLOUR(0x0087D7, BASIC_BLUE),
    COLOUR_CAPTURE_CELL = COLOUR(0xD70000, BASIC_RED),
    COLOUR_WINNING_CELL = COLOUR(0x00AF5F, BASIC_GREEN),
    COLOUR_HINT_CELL = COLOUR(0xD787FF, BASIC_MAGENTA),
};

enum spot_state {
    SPOT_PLAIN,
    SPOT_LAST,
    SPOT_BANNED,
    SPOT_PRECAPTURE,
    SPOT_WINNING,
    SPOT_HINT,
};

/* One cell as it is to be shown. */
struct spot {
    enum side stone; /* in a banned cell, the one just taken */
    enum spot_state state;
    bool selected;
};

struct bollox_picture {
    struct canvas *canvas;
    struct point at;
    int scale;
    struct size pitch; /* from one cell to the next in its row, and to the next row */
    struct spot spots[GAME_CELL_LIMIT];
};

/* The board's entries in bollox_kit. */
struct size bollox_board_size(int scale);
void bollox_board_draw(struct canvas *canvas, struct point at, int scale,
                       const struct scene *scene);
void bollox_board_badge(struct canvas *canvas, struct point at, struct style style, enum side side);

/* How far right a cell is, in half cells: 0 for f1 and 18 for f10. */
int bollox_board_column(int cell);

/* The left end of a cell's middle row. */
struct point bollox_board_place(const struct bollox_picture *picture, int cell);

/* The colour that marks a spot, or `plain` if nothing does. */
colour_code bollox_board_tint(struct spot spot, colour_code plain);

static inline colour_code bollox_board_stone_colour(enum side side)
{
    return side == SIDE_FIRST ? COLOUR_BLACK : COLOUR_WHITE;
}

void bollox_tiles_draw(const struct bollox_picture *picture);
void bollox_outlines_draw(const struct bollox_picture *picture);

/* A stone as one glyph, as the compact board and the panel show it. */
struct glyph bollox_outlines_small_stone(struct look look, enum side side, colour_code paper);

#endif
