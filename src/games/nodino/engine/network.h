/* A guess at who stands better, without looking ahead. weights.h describes the network. */
#ifndef GAMES_NODINO_ENGINE_NETWORK_H
#define GAMES_NODINO_ENGINE_NETWORK_H

#include "games/nodino/engine/state.h"
#include "games/nodino/engine/weights.h"

enum {
    SCORE_SCALE = WEIGHT_ONE, /* this much score multiplies the odds by e */
    SCORE_MOST_GUESSED = 8000,
};

/* By the side that looks, and the half of a pair. */
struct sums {
    _Alignas(32) int16_t of[2][2][SIDE_PAIRS];
};

/* A state, and what the network makes of it. */
struct evaluation {
    struct sums sums; /* of the boards' features, which the next move changes but little */
    struct state state;
    int score; /* for the side to move; it means nothing once the game is over */
};

/* It keeps the patterns, and a copy of the weights. NULL without memory; `free` ends it. */
struct network *nodino_network_create(const struct patterns *patterns,
                                      const struct weights *weights);

void nodino_network_load(struct network *network, const struct weights *weights);

/* Keeps to the instructions that every processor has. The scores are the same. */
void nodino_network_narrow(struct network *network);

void nodino_evaluate(struct network *network, const struct state *state,
                     struct evaluation *evaluation);

/* The same for `next->state`, which one move has made from the state of `last`, but quicker. */
void nodino_evaluate_next(struct network *network, const struct evaluation *last, game_move move,
                          struct evaluation *next);

#endif
