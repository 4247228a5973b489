/* The coach's view of a whole game. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "coach/critique.h"

enum {
    WORST_MISTAKES = 3,
    MOST_TURNING_POINTS = WORST_MISTAKES + 1,
};

enum verdict {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_TOO_LATE,   /* the game was lost already, or all but */
    VERDICT_UNFORESEEN, /* it turned out badly, but a tip would have given it too */
    VERDICT_FOR_SWAP,   /* the opening of a game with the swap, where strongest is not best */
    /* These have a critique. */
    VERDICT_DOUBTFUL,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT,
};

/* A position, and the move that was played from it unless it is the last. */
struct reviewed {
    enum side side; /* to move, from whose point of view all of this is */
    struct appraisal before, after;
    game_move move;
    enum verdict verdict;
    int loss; /* of chance, if the verdict has a critique; else 0 */
    struct critique critique;
};

struct review {
    struct reviewed *plies; /* NULL if there is no review */
    size_t count;
    struct outcome outcome;
    bool has_swap;
    atomic_size_t done; /* each ply is visited twice */
};

/* False without memory. */
bool review_begin(struct review *review, const struct history *history);
void review_free(struct review *review);

/* A coach_job on the whole game. */
void job_review(struct coach *coach, void *data);

bool review_is_complete(const struct review *review);
size_t review_percent_done(const struct review *review);

/* The rest need a complete review. This one gives a position as a side sees it. */
struct appraisal review_for(const struct review *review, size_t ply, enum side side);

static inline bool review_faults(const struct review *review, size_t ply)
{
    return review->plies[ply].verdict >= VERDICT_DOUBTFUL;
}

/* The ply of the move that lost the game for good, or `count` if none did. */
size_t review_losing_move(const struct review *review);

/* That move and the worst mistakes, in the order of play. Returns their number. */
size_t review_turning_points(const struct review *review, size_t plies[MOST_TURNING_POINTS]);

/* How one player did. */
struct report {
    size_t verdicts[VERDICT_COUNT];
    const struct idea *idea; /* that cost the most, or NULL */
};

struct report review_report(const struct review *review, enum side side);

#endif
