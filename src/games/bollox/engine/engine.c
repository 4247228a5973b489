/* The Bollox engine's table of functions. docs/engine-bollox.md is a map of its parts. */
#include "games/bollox/engine/engine.h"

#include <stdlib.h>

enum {
    LEAST_NOISE = 6,
};

static void forget(void *memory)
{
    table_forget(&((struct memory *)memory)->table);
}

static void *create(void)
{
    struct memory *memory = calloc(1, sizeof *memory);

    if (memory) {
        bollox_cache_init(&memory->cache);
        forget(memory);
    }
    return memory;
}

static struct search_result search(void *memory, const struct history *history,
                                   const struct search_limits *limits)
{
    return bollox_search_root(memory, history, limits, LEAST_NOISE);
}

const struct engine bollox_engine = {
    .game = &bollox_game,
    .create = create,
    .destroy = free,
    .forget = forget,
    .search = search,
    .practise = bollox_practise,
    .solve = bollox_solve,
};
