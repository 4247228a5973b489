/*
 * The base of every screen with a board to play on. A screen's state begins with a struct
 * board_screen. The base turns keys, clicks and pastes into moves, and draws the board.
 */
#ifndef SCREENS_BOARD_SCREEN_H
#define SCREENS_BOARD_SCREEN_H

#include "coach/lookahead.h"
#include "screens/stack.h"
#include "screens/widgets/picker_keys.h"

/* What moves on a board by itself: the pulse, and the moment that a move may set off. */
struct motion {
    milliseconds start; /* when the position came on show */
    size_t ply;
    bool follows_move; /* it came by one step forward */
};

struct board_screen {
    struct screen screen;
    const struct board *board; /* the game's, unless the screen sets another after board_begin */
    struct picker picker;
    struct motion motion;
    struct phrase notice; /* until the next key at the board */
    bool is_alert;
};

/* Only `pick`, `keys` and `panel` are required. */
struct board_type {
    struct screen_type screen; /* its size, BOARD_HOOKS, and any of the hooks that those leave */
    /* A mode of its own, numbered after the picker's, while no move is awaited; else 0. */
    unsigned (*mode)(const struct board_screen *board);
    void (*keys)(const struct board_screen *board, struct keymap *map); /* after the picker's */

    /* Before a key, click or paste for the board: a chance to begin awaiting a move. */
    void (*wake)(struct board_screen *board);
    /* What that came to. Its text is the notice already. A move is whole and legal. */
    void (*pick)(struct board_screen *board, struct pick pick);
    void (*key)(struct board_screen *board, uint32_t key); /* one that the picker did not take */
    void (*click)(struct board_screen *board, struct target target); /* on anything but a cell */
    void (*paste)(struct board_screen *board, const char *text);     /* in place of a single move */

    /* Adds to the picker's scene, or replaces it. Returns when the screen next needs a tick. */
    milliseconds (*mark)(const struct board_screen *board, struct scene *scene);
    void (*panel)(const struct board_screen *board, struct flow *flow);
};

#define BOARD_HOOKS                                                                                \
    .keys = board_keys, .key = board_key, .click = board_click, .paste = board_paste,              \
    .deadline = board_deadline, .draw = board_draw

/* Begins a turn at the end of a history, which must outlast it, with no selection or notice. */
void board_begin(struct board_screen *board, const struct history *history);

unsigned board_mode(const struct board_screen *board);

/* Fills in the scene as it is now, and returns when the screen next needs a tick. */
milliseconds board_scene(const struct board_screen *board, struct scene *scene);

void board_notify(struct board_screen *board, const char *text, bool is_alert);
void board_draw_notice(const struct board_screen *board, struct flow *flow);

/* For a pick that the screen has made itself, such as picker_take_back. */
void board_take_pick(struct board_screen *board, struct pick pick);

/* Another position, or the same again, has come on show. board_begin calls it. */
void motion_begin(struct motion *motion, const struct screen *screen, size_t ply);

/* Adds the ghosts that have appeared, one by one, since a time. Returns when the next is due. */
milliseconds motion_ghosts(const struct screen *screen, milliseconds since, struct ghosts ghosts,
                           struct scene *scene);

void board_keys(const struct screen *screen, struct keymap *map);
void board_key(struct screen *screen, uint32_t key);
void board_click(struct screen *screen, struct target target);
void board_paste(struct screen *screen, const char *text);
milliseconds board_deadline(const struct screen *screen);
void board_draw(const struct screen *screen, struct canvas *canvas);

#endif
