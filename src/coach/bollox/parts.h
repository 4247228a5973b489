/* What the parts of the Bollox engine share. */
#ifndef COACH_BOLLOX_PARTS_H
#define COACH_BOLLOX_PARTS_H

#include "coach/bollox/state.h"
#include "coach/bollox/table.h"
#include "coach/engine.h"

struct memory {
    struct table table;
    struct atlas atlas;
};

/* Counts nodes against the limits. */
struct budget {
    struct search_limits limits;
    uint64_t nodes;
    bool is_spent;
};

enum {
    NODES_BETWEEN_ASKING = 32, /* few, since a node that meets new patterns is slow */
};

/* Counts one more node, or returns false if the search must stop. */
static inline bool budget_spend(struct budget *budget)
{
    const struct search_limits *limits = &budget->limits;

    if (budget->is_spent || (limits->nodes && budget->nodes >= limits->nodes) ||
        (budget->nodes % NODES_BETWEEN_ASKING == 0 && limits->should_stop &&
         limits->should_stop(limits->context))) {
        budget->is_spent = true;
        return false;
    }
    budget->nodes++;
    return true;
}

/* Whether, within so many plies, the move is sure of a draw and no move can do better. */
bool bollox_proves_draw(struct budget *budget, const struct state *state, game_move move,
                        int plies);

/* The seed gives each move a bonus below `whim`, so that games differ. */
struct search_result bollox_think(struct memory *memory, const struct history *history,
                                  const struct search_limits *limits, int whim);

/* These two keep the contracts in engine.h. */
game_move bollox_practise(void *memory, const struct history *history, int level,
                          const struct search_limits *limits);
int bollox_solve(void *memory, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move);

#endif
