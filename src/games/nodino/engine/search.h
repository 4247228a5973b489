/* The three searches from the root: the prover, the choice of a move, and the exact solver. */
#ifndef GAMES_NODINO_ENGINE_SEARCH_H
#define GAMES_NODINO_ENGINE_SEARCH_H

#include "games/nodino/engine/network.h"
#include "games/nodino/engine/table.h"
#include "search/engine.h"

enum {
    PROOF_TABLE_BITS = 20,
};

struct proof_entry {
    uint64_t key;
    unsigned int to_succeed : 24, age : 8;
    unsigned int to_fail : 24, work : 8;
};

/* How far the proofs have come, by position. All zeros is an empty table. */
struct proof_table {
    struct proof_entry entries[1 << PROOF_TABLE_BITS];
    uint8_t age; /* only entries of the next age count */
    bool is_used;
};

void nodino_proof_table_forget(struct proof_table *proofs);

struct prover {
    const struct patterns *patterns;
    struct network *network;
    struct proof_table *proofs;
    struct budget *budget;
    uint64_t pause; /* it returns once the budget has counted this many nodes */
};

/*
 * Goes on from where the table left off; the side to move must have no win in one. *move is its
 * favourite, which is replaced only by a winning move, or by a drawing move if it loses.
 */
enum proof nodino_prove(const struct prover *prover, const struct evaluation *root, bool is_ahead,
                        game_move *move);

enum {
    LEAST_NOISE = 4, /* enough to vary the games, and too little to weaken them */
};

/* What a search works with, and leaves for the next. */
struct searcher {
    struct table table;
    struct proof_table proofs;
    struct patterns patterns;
    struct network *network;
};

/* NULL without memory. */
struct searcher *nodino_searcher_create(const struct weights *weights);
void nodino_searcher_destroy(struct searcher *searcher);
void nodino_searcher_forget(struct searcher *searcher);

/* Each move's score is raised by up to `noise`, as the seed decides; a win or loss never is. */
struct search_result nodino_search(struct searcher *searcher, const struct nodino *position,
                                   const struct search_limits *limits, int noise);

/* Keeps the contract of `solve` in engine.h. */
int nodino_solve(const struct patterns *patterns, const struct state *state, int turns,
                 const struct search_limits *limits, game_move *move);

#endif
