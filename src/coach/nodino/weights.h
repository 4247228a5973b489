/* The numbers behind the evaluation. Scores are in 256ths of a natural logarithm of the odds. */
#ifndef COACH_NODINO_WEIGHTS_H
#define COACH_NODINO_WEIGHTS_H

#include "coach/nodino/patterns.h"

enum {
    CLAIM_WHOLE = 256, /* the claim to a board that is won */
    MOST_QUIET_MOVES = 4,
};

/* A pair is for the side to move, then the other. A square is by own standing, then the other's. */
struct weights {
    /* Roughly, the chance of winning a board. A line of boards scores its claims' product. */
    int16_t claim[STANDING_COUNT][STANDING_COUNT];
    /* What a board scores wherever it is. */
    int16_t worth[STANDING_COUNT][STANDING_COUNT];
    /* Added to a claim, by standing, in the board where the next move must be. */
    int16_t forced_claim[2][STANDING_COUNT];
    /* The score of a whole line. */
    int16_t line[2];

    /* The rest are by the number of closed boards. */
    int16_t forced_move[NODINO_BOARDS];
    int16_t free_move[NODINO_BOARDS];
    int16_t decider[2][NODINO_BOARDS]; /* for a board in which one mark would win the game */

    /* By the number of moves that give away neither a board nor a free move. */
    int16_t quiet_moves[MOST_QUIET_MOVES + 1];
};

extern const struct weights nodino_weights;

#endif
