/* The numbers behind the evaluation. 256 points of score multiply the odds by e. */
#ifndef GAMES_NODINO_ENGINE_WEIGHTS_H
#define GAMES_NODINO_ENGINE_WEIGHTS_H

#include "games/nodino/engine/patterns.h"

enum {
    CLAIM_WHOLE = 256, /* the claim to a board that is won */
    MOST_COUNTED_MOVES = 4,
};

/*
 * A pair of rows is for the side to move, then the other. A square table has a row for a side's
 * standing in a board, and a column for its opponent's.
 */
struct weights {
    /* Roughly, the chance of winning a board. A line of boards scores its claims' product. */
    int16_t claim[STANDING_COUNT][STANDING_COUNT];
    /* By standing: added to the claims to the forced board, or to every board on a free move. */
    int16_t forced_claim[2][STANDING_COUNT];
    int16_t free_claim[2][STANDING_COUNT];

    /* What a board scores, wherever it is, for the side with the higher standing. */
    int16_t lead[STANDING_COUNT][STANDING_COUNT];
    /* What the forced board scores for the side to move. */
    int16_t forced_board[STANDING_COUNT][STANDING_COUNT];

    /* By the number of closed boards. */
    int16_t line[2][NODINO_BOARDS];    /* a line of whole claims */
    int16_t decider[2][NODINO_BOARDS]; /* having a board in which one mark would win the game */
    int16_t forced_move[NODINO_BOARDS];
    int16_t free_move[NODINO_BOARDS];

    /* By the number of moves that give away neither a board nor a free move. */
    int16_t quiet_moves[MOST_COUNTED_MOVES + 1];
    /* Against a decider, by the number of moves that do not send the opponent to it. */
    int16_t safe_moves[MOST_COUNTED_MOVES + 1];
};

extern const struct weights nodino_weights;

#endif
