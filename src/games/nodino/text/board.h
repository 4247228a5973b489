/* Draws Nodino as text. */
#ifndef GAMES_NODINO_TEXT_BOARD_H
#define GAMES_NODINO_TEXT_BOARD_H

#include "games/nodino/view.h"

/* The board's entries in nodino_kit. */
struct size nodino_board_size(int scale);
void nodino_board_draw(struct canvas *canvas, struct point at, int scale,
                       const struct scene *scene);

/* The colours. The last of each array is for what is nobody's. */
struct nodino_tones {
    colour_code paper, ink; /* COLOUR_DEFAULT leaves the user's own */
    colour_code grid, border;
    colour_code marks[SIDE_NONE + 1];
    colour_code on_mark;               /* the ink that reads on those */
    colour_code washes[SIDE_NONE + 1]; /* nearer the paper, so that a mark reads over them */
};

const struct nodino_tones *nodino_tones_for(struct look look);

/* A side's border at a level of the pulse. */
colour_code nodino_tones_pulse(enum side side, int level);

/* A small board on the canvas. board.c draws its border, and small.c what is inside. */
struct small_board {
    struct canvas *canvas;
    const struct scene *scene;
    const struct nodino *position;
    const struct nodino_tones *tones;
    int scale;
    struct rect area;
    struct small_view view;
    bool is_lit; /* it is on the winning line, and the moment has reached it */
};

/* With its border. */
struct size nodino_small_size(int scale);

/* The marks, and what points at them. */
void nodino_small_draw_open(const struct small_board *board);

/* The marks of a won board, with its line struck that far: all the way at `whole`. */
void nodino_small_draw_struck(const struct small_board *board, int part, int whole);

/* The big mark of a won or drawn board, and its small ones if there is room. */
void nodino_small_draw_closed(const struct small_board *board);

#endif
