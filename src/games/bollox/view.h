/* What each cell of Bollox shows in a scene. The text and the picture draw that. */
#ifndef GAMES_BOLLOX_VIEW_H
#define GAMES_BOLLOX_VIEW_H

#include "games/bollox/kit.h"

enum {
    SPOTS = 80,
    MIDDLE_ROW = BOLLOX_ROWS / 2,
};

/* What matters most about a cell, where there is room to show only one thing. */
enum spot_state {
    SPOT_PLAIN,
    SPOT_LAST,
    SPOT_BANNED,
    SPOT_PRECAPTURE,
    SPOT_WINNING,
    SPOT_HINT,
    SPOT_RANKED,
    SPOT_POINT,
    SPOT_AREA,
    SPOT_GHOST,
    SPOT_DOOMED, /* a ghost or a mistake takes it */
    SPOT_MISTAKE,
    SPOT_STATES,
};

/* One cell as it is to be shown. */
struct spot {
    int cell, row, number;
    struct point place; /* in text, the left end of its middle row */
    enum side stone;    /* in a banned cell, the one just taken */
    enum spot_state state;
    enum spot_state beneath; /* SPOT_HINT or SPOT_MISTAKE, which show even under a ghost */
    int rank;                /* among the coach's best moves, or 0 */
    int turn;                /* of a ghost in its line */
    bool selected;
    /* These hold whatever the state is. */
    bool is_newest; /* the last stone played, or one that has yet to take another */
    bool is_banned, is_choice, is_pointed_at, is_in_area;
    bool is_taken; /* it has a real stone, which a ghost or a mistake takes */
    bool flashes;  /* a win lights its stones in turn, and this one now */
};

/* In reading order. */
void bollox_spots(const struct scene *scene, struct spot spots[SPOTS]);

/* How far right a cell is, in half cells: 0 for f1 and 18 for f10. */
int bollox_board_column(int cell);

static inline bool spot_has_stone(const struct spot *spot)
{
    return spot->stone != SIDE_NONE && spot->state != SPOT_BANNED;
}

#endif
