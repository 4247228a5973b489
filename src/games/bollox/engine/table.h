/* What is known of positions already met: the search's table, and the prover's. */
#ifndef GAMES_BOLLOX_ENGINE_TABLE_H
#define GAMES_BOLLOX_ENGINE_TABLE_H

#include <string.h>

#include "base/processor.h"
#include "search/engine.h"

enum {
    TABLE_SIZE = 1 << 19,
};

struct table_entry {
    uint64_t key;
    game_move move;
    int16_t score;
    int16_t depth;
    uint8_t bound;
    uint8_t generation;
};

/* Entries of an earlier generation count as empty, so that forgetting touches no memory. */
struct table {
    struct table_entry entries[TABLE_SIZE];
    uint8_t generation;
};

/* A table of zero bytes needs this before its first use. */
static inline void table_forget(struct table *table)
{
    if (table->generation == UINT8_MAX)
        memset(table, 0, sizeof *table);
    table->generation++;
}

static inline void table_expect(const struct table *table, uint64_t key)
{
    processor_prefetch(&table->entries[key % TABLE_SIZE]);
}

static inline const struct table_entry *table_find(const struct table *table, uint64_t key)
{
    const struct table_entry *entry = &table->entries[key % TABLE_SIZE];

    return entry->key == key && entry->generation == table->generation ? entry : NULL;
}

static inline void table_store(struct table *table, struct table_entry entry)
{
    entry.generation = table->generation;
    table->entries[entry.key % TABLE_SIZE] = entry;
}

enum {
    PROOF_BUCKETS = 1 << 18,
    BUCKET_SIZE = 4,
};

/* How far a position is from being proved. */
struct proof_entry {
    uint64_t key;
    uint32_t cost;  /* a guess at the work that is left, or 0 once the win is proved */
    uint8_t plies;  /* of a proved win: the most that can come before the five */
    uint8_t effort; /* the logarithm of the nodes that it took */
    uint16_t generation;
};

/* As in the search's table, entries of an earlier generation count as empty. */
struct proof_table {
    struct proof_entry buckets[PROOF_BUCKETS][BUCKET_SIZE];
    uint16_t generation;
};

/* A table of zero bytes needs this before its first use. */
static inline void proofs_forget(struct proof_table *proofs)
{
    if (proofs->generation == UINT16_MAX)
        memset(proofs, 0, sizeof *proofs);
    proofs->generation++;
}

static inline void proofs_expect(const struct proof_table *proofs, uint64_t key)
{
    processor_prefetch(proofs->buckets[key % PROOF_BUCKETS]);
}

static inline const struct proof_entry *proofs_find(const struct proof_table *proofs, uint64_t key)
{
    const struct proof_entry *bucket = proofs->buckets[key % PROOF_BUCKETS];

    for (int i = 0; i < BUCKET_SIZE; i++)
        if (bucket[i].key == key && bucket[i].generation == proofs->generation)
            return &bucket[i];
    return NULL;
}

/* A full bucket gives up the entry that is cheapest to find again. */
static inline void proofs_store(struct proof_table *proofs, struct proof_entry entry)
{
    struct proof_entry *bucket = proofs->buckets[entry.key % PROOF_BUCKETS], *slot = bucket;

    for (int i = 0; i < BUCKET_SIZE; i++) {
        if (bucket[i].generation != proofs->generation) {
            slot = &bucket[i];
            break;
        }
        if (bucket[i].key == entry.key) {
            slot = &bucket[i];
            entry.effort = slot->effort > entry.effort ? slot->effort : entry.effort;
            break;
        }
        if (bucket[i].effort < slot->effort)
            slot = &bucket[i];
    }
    entry.generation = proofs->generation;
    *slot = entry;
}

#endif
