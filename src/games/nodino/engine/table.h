/* What earlier searches found, by position. */
#ifndef GAMES_NODINO_ENGINE_TABLE_H
#define GAMES_NODINO_ENGINE_TABLE_H

#include "tavoliere/types.h"

enum {
    TABLE_BITS = 20,
    TABLE_DEEPEST = 63,
};

enum bound {
    BOUND_LOWER = 1,
    BOUND_UPPER = 2,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

struct table_entry {
    uint64_t key;
    uint32_t search; /* which one stored it, counting from 1 */
    int16_t score;
    unsigned int move : 7;
    unsigned int guessed : 1; /* if not, the score holds at any depth */
    unsigned int depth : 6;
    unsigned int bound : 2;
};

/* All zeros is an empty table. Searches are numbered so that forgetting touches no entry. */
struct table {
    struct table_entry entries[1 << TABLE_BITS];
    uint32_t search;
    uint32_t last_forgotten;
};

static inline void table_begin_search(struct table *table)
{
    table->search++;
}

static inline void table_forget(struct table *table)
{
    table->last_forgotten = table->search;
}

static inline struct table_entry *table_slot(struct table *table, uint64_t key)
{
    return &table->entries[key >> (64 - TABLE_BITS)];
}

static inline void table_prefetch(struct table *table, uint64_t key)
{
#if defined(__GNUC__) && !defined(TAVOLIERE_NO_BUILTINS)
    __builtin_prefetch(table_slot(table, key));
#else
    (void)table;
    (void)key;
#endif
}

/* NULL if the position is not there. */
static inline const struct table_entry *table_find(struct table *table, uint64_t key)
{
    const struct table_entry *entry = table_slot(table, key);

    return entry->key == key && entry->search > table->last_forgotten ? entry : NULL;
}

/* Another position's entry stays if it is from this search and cost much more to find. */
static inline void table_store(struct table *table, struct table_entry entry)
{
    struct table_entry *slot = table_slot(table, entry.key);

    if (slot->search == table->search && slot->key != entry.key && slot->depth > entry.depth + 2)
        return;
    entry.search = table->search;
    *slot = entry;
}

#endif
