/* The transposition table: what is known of positions already searched. */
#ifndef GAMES_BOLLOX_ENGINE_TABLE_H
#define GAMES_BOLLOX_ENGINE_TABLE_H

#include "tavoliere/types.h"

#include <string.h>

enum {
    TABLE_SIZE = 1 << 19,
};

enum bound {
    BOUND_LOWER = 1,
    BOUND_UPPER = 2,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

struct entry {
    uint64_t key;
    game_move move;
    int16_t score;
    int16_t depth;
    uint8_t bound;
    uint8_t generation;
};

/* Entries of an earlier generation count as empty, so that forgetting touches no memory. */
struct table {
    struct entry entries[TABLE_SIZE];
    uint8_t generation;
};

/* A table of zero bytes needs this before its first use. */
static inline void table_forget(struct table *table)
{
    if (table->generation == UINT8_MAX)
        memset(table, 0, sizeof *table);
    table->generation++;
}

/* Starts to fetch an entry that will soon be wanted, as the wait for memory is long. */
static inline void fetch_early(const void *entry)
{
#if defined(__GNUC__) && !defined(TAVOLIERE_NO_BUILTINS)
    __builtin_prefetch(entry);
#else
    (void)entry;
#endif
}

static inline void table_expect(const struct table *table, uint64_t key)
{
    fetch_early(&table->entries[key % TABLE_SIZE]);
}

static inline const struct entry *table_find(const struct table *table, uint64_t key)
{
    const struct entry *entry = &table->entries[key % TABLE_SIZE];

    return entry->key == key && entry->generation == table->generation ? entry : NULL;
}

static inline void table_store(struct table *table, struct entry entry)
{
    entry.generation = table->generation;
    table->entries[entry.key % TABLE_SIZE] = entry;
}

#endif
