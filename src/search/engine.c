#include "search/engine.h"

#include "base/random.h"

enum {
    NODES_A_TENTH = 55, /* the percent that is left with each tenth below the strongest */
};

/*
 * The percent of moves that the upper level plays. A few weak moves spoil many strong ones, so a
 * bend above 0 brings that share on early, to make the steps even.
 */
static int upper_share(int tenths, int bend)
{
    return 100 * tenths * (100 + bend) / (100 * LEVEL_WHOLE + bend * tenths);
}

static struct search_limits limits_below_strongest(const struct engine *engine, int level,
                                                   struct search_limits limits)
{
    uint64_t nodes = engine->strongest_nodes;

    for (; level < LEVEL_STRONGEST; level++)
        nodes = nodes * NODES_A_TENTH / 100;
    limits.nodes = limits.nodes && limits.nodes < nodes ? limits.nodes : nodes;
    return limits;
}

struct search_result engine_recall(const struct engine *engine, void *memory,
                                   const struct history *history, uint64_t seed)
{
    return engine->recall ? engine->recall(memory, history, seed)
                          : (struct search_result){.proof = PROOF_NONE};
}

struct search_result engine_play(const struct engine *engine, void *memory,
                                 const struct history *history, int level,
                                 const struct search_limits *limits)
{
    if (level >= LEVEL_STRONGEST) {
        const struct search_result known = engine_recall(engine, memory, history, limits->seed);

        return known.proof == PROOF_WIN ? known : engine->search(memory, history, limits);
    }

    uint64_t seed = random_hash(limits->seed) + history_length(history);
    const int lower = level / LEVEL_WHOLE;
    const int whole = lower + (random_below(&seed, 100) <
                               upper_share(level % LEVEL_WHOLE, engine->bends[lower - 1]));
    if (whole * LEVEL_WHOLE < LEVEL_STRONGEST)
        return (struct search_result){.move = engine->practise(memory, history, whole, limits)};

    const struct search_limits effort = limits_below_strongest(engine, level, *limits);
    return engine->search(memory, history, &effort);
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
