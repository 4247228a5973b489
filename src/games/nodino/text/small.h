/* One of Nodino's small boards in text. board.c draws its border, and small.c what is inside. */
#ifndef GAMES_NODINO_TEXT_SMALL_H
#define GAMES_NODINO_TEXT_SMALL_H

#include "games/nodino/kit.h"
#include "games/nodino/text/tones.h"

struct small_board {
    struct canvas *canvas;
    const struct scene *scene;
    const struct nodino *position;
    const struct nodino_tones *tones;
    int scale;
    int index;
    struct rect area;
    enum side owner;
    bool is_playable; /* a move is awaited here */
    bool is_in_focus; /* and the player has picked it, so its cells show their digits */
    bool is_in_line;  /* it is one of those that won the game */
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
