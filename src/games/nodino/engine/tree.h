/* Alpha-beta search below the root. */
#ifndef GAMES_NODINO_ENGINE_TREE_H
#define GAMES_NODINO_ENGINE_TREE_H

#include "coach/engine.h"
#include "games/nodino/engine/order.h"
#include "games/nodino/engine/table.h"

enum {
    SCORE_WIN = 30000, /* less the plies from the root to the end of the game */
    SCORE_LEAST_WIN = SCORE_WIN - 2 * MOST_MOVES,
    SCORE_INFINITE = 32000,
};

/* One search's work in progress. */
struct tree {
    const struct patterns *patterns;
    struct table *table;
    const struct search_limits *limits;
    uint64_t nodes;
    uint64_t next_check; /* of the limits, in nodes */
    bool stopped;
    struct merits merits;
};

/* A score for the side to move. One that is not `guessed` holds to the end of the game. */
struct value {
    int score;
    bool guessed;
};

static inline bool score_is_decisive(int score)
{
    return score >= SCORE_LEAST_WIN || score <= -SCORE_LEAST_WIN;
}

/*
 * The value of a state in which nobody has won. A score outside (alpha, beta) is only a bound, and
 * none means anything once the tree is stopped. "At least a win" and "at most a loss" are true
 * even if guessed, since no move is ever left out on a guess.
 */
struct value nodino_tree_search(struct tree *tree, const struct state *state, int ply, int depth,
                                int alpha, int beta);

#endif
