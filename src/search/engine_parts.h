/* What every engine is made with, whatever its search: a budget, the chance of a score, levels. */
#ifndef SEARCH_ENGINE_PARTS_H
#define SEARCH_ENGINE_PARTS_H

#include "search/engine.h"

/* Counts a search's nodes against its limits. */
struct budget {
    struct search_limits limits;
    uint64_t nodes;
    bool is_spent;

    /* Private. */
    uint64_t interval, next_check;
};

/* A budget that asks should_stop before the first node, and then after every `interval` nodes. */
struct budget budget_of(const struct search_limits *limits, int interval);

/* The rare half of budget_spend: whether the search may go on. */
bool budget_check(struct budget *budget);

/* Counts one more node. Once the search must stop, it counts nothing and is false for good. */
static inline bool budget_spend(struct budget *budget)
{
    if (budget->nodes >= budget->next_check && !budget_check(budget))
        return false;
    budget->nodes++;
    return true;
}

/*
 * The points that a guessed score promises, by the logistic curve: above 0, and below
 * CHANCE_CERTAIN. Each `scale` of score multiplies the odds by e.
 */
int chance_of_score(int score, int scale);

/* The chance that goes with a proof, which must not be PROOF_NONE. */
int chance_of_proof(enum proof proof);

/* How hard a practice partner searches. 0 nodes or depth is no limit. */
struct level {
    uint64_t nodes;
    int depth;
    int noise; /* the most that the seed adds to a move's score */
};

/* A level's own limits, with the caller's seed and should_stop. */
struct search_limits level_limits(const struct level *level, const struct search_limits *limits);

#endif
