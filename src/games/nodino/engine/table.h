/* What earlier searches found, by position. */
#ifndef GAMES_NODINO_ENGINE_TABLE_H
#define GAMES_NODINO_ENGINE_TABLE_H

#include "base/processor.h"
#include "search/engine.h"

enum {
    TABLE_BITS = 20,
    TABLE_DEEPEST = 63,
    /* A shallow search costs less than a read from main memory, so it has a small table too. */
    TABLE_RECENT_BITS = 14,
    TABLE_SHALLOW = 3,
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
    struct table_entry recent[1 << TABLE_RECENT_BITS];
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

static inline struct table_entry *table_recent_slot(struct table *table, uint64_t key)
{
    return &table->recent[key >> (64 - TABLE_RECENT_BITS)];
}

static inline void table_prefetch(struct table *table, uint64_t key, int depth)
{
    processor_prefetch(depth > TABLE_SHALLOW ? table_slot(table, key)
                                             : table_recent_slot(table, key));
}

static inline bool table_holds(const struct table *table, const struct table_entry *entry,
                               uint64_t key)
{
    return entry->key == key && entry->search > table->last_forgotten;
}

/* For a search of that depth. NULL if the position is not there. */
static inline const struct table_entry *table_find(struct table *table, uint64_t key, int depth)
{
    if (table_holds(table, table_recent_slot(table, key), key))
        return table_recent_slot(table, key);
    if (depth > TABLE_SHALLOW && table_holds(table, table_slot(table, key), key))
        return table_slot(table, key);
    return NULL;
}

/* Another position's deep entry stays if it is from this search and cost much more to find. */
static inline void table_store(struct table *table, struct table_entry entry)
{
    struct table_entry *slot = table_slot(table, entry.key);

    entry.search = table->search;
    *table_recent_slot(table, entry.key) = entry;
    if (entry.depth > TABLE_SHALLOW &&
        (slot->search != table->search || slot->key == entry.key || slot->depth <= entry.depth + 2))
        *slot = entry;
}

#endif
