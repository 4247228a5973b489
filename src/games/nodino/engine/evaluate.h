/* A guess at who stands better, without looking ahead. */
#ifndef GAMES_NODINO_ENGINE_EVALUATE_H
#define GAMES_NODINO_ENGINE_EVALUATE_H

#include "games/nodino/engine/state.h"

enum {
    SCORE_MOST_GUESSED = 8000,
};

/* For the side to move, in a game that is not over. */
int nodino_evaluate(const struct patterns *patterns, const struct state *state);

/* The points that a guessed score promises: above 0, and below CHANCE_CERTAIN. */
int nodino_chance(int score);

#endif
