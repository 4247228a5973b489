/* The colours of Bollox's text boards. */
#ifndef GAMES_BOLLOX_TEXT_TONES_H
#define GAMES_BOLLOX_TEXT_TONES_H

#include "tavoliere/types.h"

#include "draw/canvas.h"

enum {
    COLOUR_BLACK = COLOUR(0x000000, BASIC_BLACK),
    COLOUR_WHITE = COLOUR(0xFFFFFF, BASIC_BRIGHT + BASIC_WHITE),
};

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

#endif
