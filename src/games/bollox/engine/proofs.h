/* The prover's table: how far each position is from being proved. */
#ifndef GAMES_BOLLOX_ENGINE_PROOFS_H
#define GAMES_BOLLOX_ENGINE_PROOFS_H

#include "games/bollox/engine/table.h"

enum {
    PROOF_BUCKETS = 1 << 18,
    BUCKET_SIZE = 4,
};

struct attempt {
    uint64_t key;
    uint32_t cost;  /* a guess at the work that is left, or 0 once the win is proved */
    uint8_t plies;  /* of a proved win: the most that can come before the five */
    uint8_t effort; /* the logarithm of the nodes that it took */
    uint16_t generation;
};

/* As in the search's table, entries of an earlier generation count as empty. */
struct proofs {
    struct attempt buckets[PROOF_BUCKETS][BUCKET_SIZE];
    uint16_t generation;
};

/* A table of zero bytes needs this before its first use. */
static inline void proofs_forget(struct proofs *proofs)
{
    if (proofs->generation == UINT16_MAX)
        memset(proofs, 0, sizeof *proofs);
    proofs->generation++;
}

static inline void proofs_expect(const struct proofs *proofs, uint64_t key)
{
    fetch_early(proofs->buckets[key % PROOF_BUCKETS]);
}

static inline const struct attempt *proofs_find(const struct proofs *proofs, uint64_t key)
{
    const struct attempt *bucket = proofs->buckets[key % PROOF_BUCKETS];

    for (int i = 0; i < BUCKET_SIZE; i++)
        if (bucket[i].key == key && bucket[i].generation == proofs->generation)
            return &bucket[i];
    return NULL;
}

/* A full bucket gives up the entry that is cheapest to find again. */
static inline void proofs_store(struct proofs *proofs, struct attempt attempt)
{
    struct attempt *bucket = proofs->buckets[attempt.key % PROOF_BUCKETS], *slot = bucket;

    for (int i = 0; i < BUCKET_SIZE; i++) {
        if (bucket[i].generation != proofs->generation) {
            slot = &bucket[i];
            break;
        }
        if (bucket[i].key == attempt.key) {
            slot = &bucket[i];
            attempt.effort = slot->effort > attempt.effort ? slot->effort : attempt.effort;
            break;
        }
        if (bucket[i].effort < slot->effort)
            slot = &bucket[i];
    }
    attempt.generation = proofs->generation;
    *slot = attempt;
}

#endif
