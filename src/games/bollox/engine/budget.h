/* Counts a search's nodes against its limits. */
#ifndef GAMES_BOLLOX_ENGINE_BUDGET_H
#define GAMES_BOLLOX_ENGINE_BUDGET_H

#include "coach/engine.h"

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

#endif
