/* Nodino's entry in the table of engines. */
#include "search/engine.h"
#include "games/nodino/engine/novice.h"
#include "games/nodino/engine/search.h"
#include "games/nodino/engine/solve.h"

/* The levels between the novice and the full search. */
static const struct level levels[LEVEL_STRONGEST] = {
    [2] = {.depth = 1, .noise = 830},
    [3] = {.depth = 3, .noise = 370},
    [4] = {.depth = 7, .noise = 185},
};

static void *create(void)
{
    return nodino_searcher_create(&nodino_weights);
}

static void destroy(void *searcher)
{
    nodino_searcher_destroy(searcher);
}

static void forget(void *searcher)
{
    nodino_searcher_forget(searcher);
}

static struct search_result search(void *searcher, const struct history *history,
                                   const struct search_limits *limits)
{
    return nodino_search(searcher, &history_position(history)->nodino, limits, LEAST_NOISE);
}

static game_move practise(void *memory, const struct history *history, int level,
                          const struct search_limits *limits)
{
    struct searcher *searcher = memory;
    const struct nodino *position = &history_position(history)->nodino;

    if (level <= LEVEL_WEAKEST) {
        const struct state state = nodino_state_of(&searcher->patterns, position);

        return nodino_novice_move(&searcher->patterns, &state, limits->seed);
    }

    const struct level *chosen = &levels[level < LEVEL_STRONGEST ? level : LEVEL_STRONGEST - 1];
    const struct search_limits effort = level_limits(chosen, limits);
    /* Or what a tip has just found out would make the partner stronger. */
    forget(searcher);
    return nodino_search(searcher, position, &effort, chosen->noise).move;
}

static int solve(void *memory, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move)
{
    const struct searcher *searcher = memory;
    const struct state state = nodino_state_of(&searcher->patterns, &position->nodino);

    if (nodino_outcome(&position->nodino).ending != ENDING_NONE)
        return 0;
    return nodino_solve(&searcher->patterns, &state, turns, limits, move);
}

const struct engine nodino_engine = {
    .game = &nodino_game,
    .create = create,
    .destroy = destroy,
    .forget = forget,
    .search = search,
    .practise = practise,
    .solve = solve,
};
