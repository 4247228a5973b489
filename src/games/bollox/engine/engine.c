/* The Bollox engine's table of functions. docs/developers/engines.md is a map of its parts. */
#include "games/bollox/engine/engine.h"

#include <stdlib.h>

#include "games/bollox/engine/solution.h"

/* The scale is below SCORE_UNIT, since deep searches turn a lead into a win more often than those
 * of the fit. */
static const struct root_options strongest = {.noise = 6, .scale = 92};

void bollox_memory_forget(void *memory)
{
    table_forget(&((struct memory *)memory)->table);
    proofs_forget(&((struct memory *)memory)->proofs);
}

struct memory *bollox_memory_create(const struct bollox_weights *weights)
{
    struct memory *memory = calloc(1, sizeof *memory + book_key_count() * sizeof(struct book_key));

    if (memory) {
        bollox_cache_init(&memory->cache, weights);
        bollox_memory_forget(memory);
    }
    return memory;
}

static void *create(void)
{
    return bollox_memory_create(&bollox_weights);
}

static struct search_result search(void *memory, const struct history *history,
                                   const struct search_limits *limits)
{
    return bollox_search_root(memory, history, limits, strongest);
}

const struct engine bollox_engine = {
    .game = &bollox_game,
    .create = create,
    .destroy = free,
    .forget = bollox_memory_forget,
    .search = search,
    .practise = bollox_practise,
    .solve = bollox_solve,
    .recall = bollox_recall,
    .strongest_nodes = 1500000,
    .bends = {30, 30, 50, 100},
};
