/* Nodino's entry in the table of engines. */
#include "coach/engine.h"

#include <stdlib.h>

#include "games/nodino/engine/novice.h"
#include "games/nodino/engine/search.h"
#include "games/nodino/engine/solve.h"

enum {
    LEAST_NOISE = 4, /* enough to vary the games, and too little to weaken them */
};

/* The levels between the novice and the full search. */
static const struct level {
    int depth;
    int noise;
} levels[LEVEL_STRONGEST] = {
    [2] = {.depth = 1, .noise = 600},
    [3] = {.depth = 3, .noise = 200},
    [4] = {.depth = 7, .noise = 50},
};

struct memory {
    struct table table;
    struct patterns patterns;
};

static void *create(void)
{
    struct memory *memory = calloc(1, sizeof *memory);

    if (memory)
        nodino_patterns_init(&memory->patterns);
    return memory;
}

static void forget(void *opaque)
{
    struct memory *memory = opaque;

    table_forget(&memory->table);
}

static struct search_result search(void *opaque, const struct history *history,
                                   const struct search_limits *limits)
{
    struct memory *memory = opaque;
    const struct state state =
        nodino_state_of(&memory->patterns, &history_position(history)->nodino);

    return nodino_search(&memory->patterns, &memory->table, &state, limits, LEAST_NOISE);
}

static game_move practise(void *opaque, const struct history *history, int level,
                          const struct search_limits *limits)
{
    struct memory *memory = opaque;
    const struct state state =
        nodino_state_of(&memory->patterns, &history_position(history)->nodino);

    if (level <= LEVEL_WEAKEST)
        return nodino_novice_move(&memory->patterns, &state, limits->seed);

    const struct level *chosen = &levels[level < LEVEL_STRONGEST ? level : LEVEL_STRONGEST - 1];
    struct search_limits effort = *limits;
    effort.nodes = 0;
    effort.depth = chosen->depth;
    /* Or what a tip has just found out would make the partner stronger. */
    forget(memory);
    return nodino_search(&memory->patterns, &memory->table, &state, &effort, chosen->noise).move;
}

static int solve(void *opaque, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move)
{
    const struct memory *memory = opaque;
    const struct state state = nodino_state_of(&memory->patterns, &position->nodino);

    if (nodino_outcome(&position->nodino).ending != ENDING_NONE)
        return 0;
    return nodino_solve(&memory->patterns, &state, turns, limits, move);
}

const struct engine nodino_engine = {
    .game = &nodino_game,
    .create = create,
    .destroy = free,
    .forget = forget,
    .search = search,
    .practise = practise,
    .solve = solve,
};
