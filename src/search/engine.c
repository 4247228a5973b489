#include "search/engine.h"

struct search_result engine_play(const struct engine *engine, void *memory,
                                 const struct history *history, int level,
                                 const struct search_limits *limits)
{
    if (level >= LEVEL_STRONGEST)
        return engine->search(memory, history, limits);
    return (struct search_result){.move = engine->practise(memory, history, level, limits)};
}

struct budget budget_of(const struct search_limits *limits, int interval)
{
    return (struct budget){.limits = *limits, .interval = (uint64_t)interval};
}

bool budget_check(struct budget *budget)
{
    const struct search_limits *limits = &budget->limits;

    budget->is_spent = budget->is_spent || (limits->nodes && budget->nodes >= limits->nodes) ||
                       (limits->should_stop && limits->should_stop(limits->context));
    if (budget->is_spent)
        return false;
    budget->next_check = budget->nodes + budget->interval;
    if (limits->nodes && budget->next_check > limits->nodes)
        budget->next_check = limits->nodes;
    return true;
}

int chance_of_score(int score, int scale)
{
    /* A point for each half of the scale. Not exp(), whose last bit varies between C libraries. */
    static const int curve[] = {500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 995};
    const int last = (int)(sizeof curve / sizeof *curve) - 1;

    if (score < 0)
        return CHANCE_CERTAIN - chance_of_score(-score, scale);

    const int at = 2 * score / scale;

    if (at >= last)
        return curve[last];
    return curve[at] + (curve[at + 1] - curve[at]) * (2 * score % scale) / scale;
}

int chance_of_proof(enum proof proof)
{
    if (proof == PROOF_DRAW)
        return CHANCE_CERTAIN / 2;
    return proof == PROOF_WIN ? CHANCE_CERTAIN : 0;
}

struct search_limits level_limits(const struct level *level, const struct search_limits *limits)
{
    struct search_limits own = *limits;

    own.nodes = level->nodes;
    own.depth = level->depth;
    return own;
}
