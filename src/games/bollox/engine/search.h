/* The searches below the root: alpha-beta, and the prover. */
#ifndef GAMES_BOLLOX_ENGINE_SEARCH_H
#define GAMES_BOLLOX_ENGINE_SEARCH_H

#include "games/bollox/engine/engine.h"
#include "games/bollox/engine/network.h"

enum {
    PLY_LIMIT = 64,
    ONE_PLY = 16,       /* depths are counted in fractions of a ply */
    SCORE_FIVE = 30000, /* less one for each ply before it */
    SCORE_PROVED = 20000,
    REPEATS_LIMIT = 64,
};

struct search {
    struct table *table;
    struct proof_table *proofs;
    struct budget budget;
    uint64_t salt;                   /* keeps apart the entries of searches that must not mix */
    uint64_t repeats[REPEATS_LIMIT]; /* the positions that have occurred twice in the game */
    int repeat_count;
    uint64_t path[PLY_LIMIT];
    game_move killers[PLY_LIMIT];
    int16_t merit[2][GAME_CELL_LIMIT]; /* by side and cell: how often it has refuted of late */
    struct view view;                  /* of the node in hand, until its moves are ranked */
};

/* Where a node stands in the tree, and the scores between which it matters. */
struct search_window {
    int ply, depth;
    int alpha, beta;
};

/*
 * The score of a move, for the side that plays it, with the depth that is left after it. It means
 * nothing if the budget is spent.
 */
int bollox_search_move(struct search *search, const struct state *state, game_move move,
                       struct search_window window);

/* The depth that a move forfeits, if it is tried so late and is ranked so far behind the first. */
int bollox_reduction(int index, int lag);

bool bollox_is_third_time(const struct search *search, const struct state *state);

/* The same, or a cycle within the search: whoever chose that can choose it again. */
bool bollox_repeats(const struct search *search, const struct state *state, int ply);

static inline bool score_is_proved(int score)
{
    return score >= SCORE_PROVED || score <= -SCORE_PROVED;
}

/*
 * Tries to prove that `attacker` wins, until the search has counted `last_node` or is spent; a
 * later call goes on from there. Returns the score for the side to move, with its best move, or 0.
 * That side must have no five to make.
 */
int bollox_prove(struct search *search, const struct state *state, int attacker, uint64_t last_node,
                 game_move *move);

#endif
