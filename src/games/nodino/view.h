/* What each small board and cell of Nodino shows in a scene. The text and the picture draw that. */
#ifndef GAMES_NODINO_VIEW_H
#define GAMES_NODINO_VIEW_H

#include "games/nodino/kit.h"

enum {
    CENTRE = 4, /* of the boards, and of the cells */
};

struct cell_view {
    enum side mark;
    unsigned kinds;           /* a bit for each enum mark_kind that lies on it */
    const struct mark *ghost; /* the topmost, or NULL */
    int rank;                 /* among the coach's best moves, or 0 */
    int digit;                /* that plays it; 0 while there are ghosts, which have numbers too */
    enum side culprit;        /* who plays it, if it is a mistake */
};

struct small_view {
    int index;
    enum side owner;
    unsigned line;  /* the cells that won it */
    unsigned kinds; /* those of all its cells */
    bool is_closed;
    bool is_playable; /* a move is awaited here */
    bool is_in_focus; /* and the player has picked it, so its cells show their digits */
    bool is_winning;  /* it is one of those that won the game */
    bool is_named;    /* a sentence points at it */
    /* The cursor's move would send the opponent here; and would then give a free move, or end the
     * game. */
    bool is_destination, would_free, would_end;
    struct cell_view cells[NODINO_CELLS];
};

struct small_view nodino_view(const struct scene *scene, int index);

static inline bool kinds_have(unsigned kinds, enum mark_kind kind)
{
    return kinds >> kind & 1;
}

/* The forced board, or the only open one; else NODINO_FREE. */
int nodino_board_implied(const struct nodino *position);

/* The board that the player has picked, by rule, cursor or first digit; else NODINO_FREE. */
int nodino_board_in_focus(const struct scene *scene);

/* Turns a place into the number pad's digit less one, and back: the rows are upside down. */
static inline int nodino_board_pad_place(int place)
{
    return (2 - place / 3) * 3 + place % 3;
}

#endif
