/* Proof-number search: whether a side can force a win, however long it takes. */
#ifndef GAMES_NODINO_ENGINE_PROVE_H
#define GAMES_NODINO_ENGINE_PROVE_H

#include "games/nodino/engine/network.h"
#include "search/engine.h"

enum {
    PROOF_TABLE_BITS = 20,
};

struct proof_entry {
    uint64_t key;
    unsigned int to_succeed : 24, age : 8;
    unsigned int to_fail : 24, work : 8;
};

/* How far the proofs have come, by position. All zeros is an empty proofs. */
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
 * Goes on from where the proofs left off; the side to move must have no win in one. *move is its
 * favourite, which is replaced only by a winning move, or by a drawing move if it loses.
 */
enum proof nodino_prove(const struct prover *prover, const struct appraisal *root, bool is_ahead,
                        game_move *move);

#endif
