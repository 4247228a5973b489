/* Alpha-beta search below the root. */
#ifndef GAMES_NODINO_ENGINE_TREE_H
#define GAMES_NODINO_ENGINE_TREE_H

#include "games/nodino/engine/order.h"
#include "games/nodino/engine/table.h"
#include "search/engine.h"

enum {
    SCORE_WIN = 30000, /* less the plies from the root to the end of the game */
    SCORE_LEAST_WIN = SCORE_WIN - 2 * MOST_MOVES,
    SCORE_INFINITE = 32000,
};

/* One search's work in progress. */
struct tree {
    const struct patterns *patterns;
    struct network *network;
    struct table *table;
    struct budget budget;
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

/* Sets *next to the state after a legal move, and its evaluation. It will be searched to `depth`.
 */
static inline void tree_play(struct tree *tree, const struct evaluation *last, game_move move,
                             int depth, struct evaluation *next)
{
    state_play(tree->patterns, &last->state, move, &next->state);
    table_prefetch(tree->table, state_key(&next->state), depth);
    nodino_evaluate_next(tree->network, last, move, next);
}

/*
 * The value of a state in which nobody has won. A score outside (alpha, beta) is only a bound, and
 * none means anything once the budget is spent. "At least a win" and "at most a loss" are true
 * even if guessed, since no move is ever left out on a guess.
 */
struct value nodino_tree_search(struct tree *tree, const struct evaluation *evaluation, int ply,
                                int depth, int alpha, int beta);

#endif
