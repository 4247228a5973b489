/* One table of functions per game, for a coach that should not care which game it has. */
#ifndef SEARCH_ENGINE_H
#define SEARCH_ENGINE_H

#include "tavoliere/history.h"

#include "base/level.h"

enum {
    WHOLE_STEPS = (LEVEL_STRONGEST - LEVEL_WEAKEST) / LEVEL_WHOLE,
    CHANCE_CERTAIN = 1000,
};

/* A search ends at the first limit that it meets; 0 and NULL are no limit. */
struct search_limits {
    uint64_t nodes;
    int depth; /* in plies */
    uint64_t seed;
    /* Asked at least once a millisecond. It is how time is kept, since an engine has no clock. */
    bool (*should_stop)(void *context);
    void *context;
};

/* For the side to move. A proof holds against every defence: anything less is PROOF_NONE. */
enum proof {
    PROOF_NONE,
    PROOF_WIN,
    PROOF_LOSS,
    PROOF_DRAW,
};

struct search_result {
    game_move move;
    int chance; /* the points that the side to move can expect, from 0 to CHANCE_CERTAIN */
    enum proof proof;
    int depth;
    uint64_t nodes;
};

/*
 * `memory` comes from `create`, and one thread uses it at a time. The game must not be over. Each
 * function gives a legal move however soon it is stopped, and after `forget` gives the same answer
 * to the same question, unless should_stop cuts in.
 */
struct engine {
    const struct game *game;

    /* At most 48 MB; NULL without memory. */
    void *(*create)(void);
    void (*destroy)(void *memory);
    void (*forget)(void *memory);

    /* As strong as it can be. It may return before its limits, if it has a proof or one move. */
    struct search_result (*search)(void *memory, const struct history *history,
                                   const struct search_limits *limits);

    /*
     * A practice partner's move at a whole level, from 1 to 4. Each level sets its own effort, of
     * well under a second; of the limits, only the seed and should_stop count.
     */
    game_move (*practise)(void *memory, const struct history *history, int level,
                          const struct search_limits *limits);

    /*
     * The fewest moves of its own, up to `turns`, in which the side to move can force a win, with
     * the first of them in *move; or 0 if it cannot. The answer is exact, but for repetition, which
     * is ignored. If the nodes run out, or should_stop cuts in, the answer is -1.
     */
    int (*solve)(void *memory, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move);

    /*
     * What the game's solution says, or PROOF_NONE where it does not reach; NULL for a game that
     * has none. A loser's move is the one that lasts longest, and the depth is the most plies that
     * are left. It cannot be stopped, and takes a fraction of a second at most.
     */
    struct search_result (*recall)(void *memory, const struct history *history, uint64_t seed);

    /* For the levels between: the nodes of a second, and how each whole step is bent. */
    uint64_t strongest_nodes;
    int bends[WHOLE_STEPS];
};

/*
 * A move at any level, in tenths. Between two whole ones, each move is played by one or the other,
 * so that it sees things only some of the time. Below the strongest, only the move is sure to be
 * set. The strongest alone plays a win that the engine can recall.
 */
struct search_result engine_play(const struct engine *engine, void *memory,
                                 const struct history *history, int level,
                                 const struct search_limits *limits);

/* The engine's `recall`, or PROOF_NONE if it has none. */
struct search_result engine_recall(const struct engine *engine, void *memory,
                                   const struct history *history, uint64_t seed);

/* What every engine is made with, whatever its search. */

/* What a score in a transposition table says of the true one. */
enum bound {
    BOUND_LOWER = 1,
    BOUND_UPPER = 2,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
};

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
