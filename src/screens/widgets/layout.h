/* Where the board and the panel go in a window. The key line has the bottom row. */
#ifndef SCREENS_WIDGETS_LAYOUT_H
#define SCREENS_WIDGETS_LAYOUT_H

#include "board/kit.h"
#include "draw/text/flow.h"

enum {
    SMALLEST_WIDTH = 60,
    SMALLEST_HEIGHT = 16,
    BOARD_DELAY = 60, /* milliseconds behind a selection: a held arrow would flash the boards */
};

static inline bool layout_fits(struct size window)
{
    return window.width >= SMALLEST_WIDTH && window.height >= SMALLEST_HEIGHT;
}

/* Where the panel is beside any board. */
struct rect layout_panel(struct size window, struct look look);

/* Draws the largest board that fits, and returns the panel beside it. */
struct flow layout_draw_board(struct canvas *canvas, const struct board *board,
                              const struct scene *scene);

/* The same, with a position that is only for show. */
struct flow layout_draw_showcase(struct canvas *canvas, const struct kit *kit);

/* The area for a screen with no board: centred, and never uncomfortably wide. */
struct rect layout_page(struct size window);

#endif
