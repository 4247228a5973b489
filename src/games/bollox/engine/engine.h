/* The engine's memory, and the searches that work in it. */
#ifndef GAMES_BOLLOX_ENGINE_ENGINE_H
#define GAMES_BOLLOX_ENGINE_ENGINE_H

#include "games/bollox/engine/book.h"
#include "games/bollox/engine/state.h"
#include "games/bollox/engine/table.h"
#include "search/engine.h"

enum {
    NODES_BETWEEN_ASKING = 32, /* few, since a node that meets new patterns is slow */
};

struct memory {
    struct table table;
    struct proof_table proofs;
    struct pattern_cache cache;
    struct book_key book_index[];
};

/* As the engine's `create`, but with any weights. */
struct memory *bollox_memory_create(const struct bollox_weights *weights);
void bollox_memory_forget(void *memory);

/* Whether, within so many plies, the move is sure of a draw and no move can do better. */
bool bollox_proves_draw(struct budget *budget, const struct state *state, game_move move,
                        int plies);

struct root_options {
    int noise; /* the seed gives each move a bonus below this, so that games differ */
    int scale; /* the lead that multiplies the odds in the result's chance by e */
    /* For the solver, which has its own use for the prover, and may want a second choice. */
    bool skips_prover;
    const game_move *excluded;
    int excluded_count;
};

struct search_result bollox_search_root(struct memory *memory, const struct history *history,
                                        const struct search_limits *limits,
                                        struct root_options options);

/* These two keep the contracts in engine.h. */
game_move bollox_practise(void *memory, const struct history *history, int level,
                          const struct search_limits *limits);
int bollox_solve(void *memory, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move);

#endif
