/* The colours of Nodino's text boards. */
#ifndef GAMES_NODINO_TEXT_TONES_H
#define GAMES_NODINO_TEXT_TONES_H

#include "board/scene.h"

/* The last of each is for what is nobody's. */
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

#endif
