/* The coach's view of a whole game. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "coach/critique.h"

enum {
    MOMENTS_EACH = 3,
};

enum verdict {
    VERDICT_NONE,
    VERDICT_FOR_SWAP, /* the opening of a game with the swap, where strongest is not best */
    VERDICT_GOOD,
    VERDICT_WELL_FOUND, /* the critique has only what the move does, and its line as `better` */
    VERDICT_DOUBTFUL,   /* for a reason that lies deep: the critique has only the two lines */
    /* These have a fault. */
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
};

/* A position, and the move that was played from it unless it is the last. */
struct reviewed {
    struct judged_move judged;
    struct appraisal worth; /* for the side to move, with hindsight */
    enum verdict verdict;
    struct critique critique;
    bool is_moment; /* one of the few that its player is shown */
};

struct review {
    struct reviewed *plies; /* NULL if there is no review */
    size_t count;
    struct outcome outcome;
    bool has_swap;
    enum side computer;     /* which has no moments; or SIDE_NONE */
    struct finding victory; /* what won the game, if that can be said */
    atomic_size_t done;     /* each ply is visited twice */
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

/* Whether there is a better move to show. */
static inline bool review_faults(const struct review *review, size_t ply)
{
    return review->plies[ply].verdict >= VERDICT_DOUBTFUL;
}

/* The first moment from a ply on, or `count`. */
size_t review_next_moment(const struct review *review, size_t from);

/* The idea behind the worst of a person's faults, or NULL. */
const struct idea *review_idea(const struct review *review, enum side side);

/* Another move in the place of a moment's. */
struct second_try {
    const struct reviewed *moment;
    game_move move;
    /* The answer. */
    bool is_as_good;
    struct critique critique;
};

/* A coach_job on the game up to that moment. */
void job_second_try(struct coach *coach, void *data);

#endif
