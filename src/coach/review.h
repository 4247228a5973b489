/* The coach's view of a whole game. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "coach/coach.h"

enum {
    MOST_TURNING_POINTS = 3,
};

enum verdict {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_DOUBTFUL,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
};

/* A position, from the point of view of the side to move. */
struct appraisal {
    int chance;
    enum proof proof;
    game_move best;
};

/* For a job: of the position at which the coach's history stands, after so many nodes. */
struct appraisal appraisal_of(struct coach *coach, uint64_t nodes);

/* The same position as the other side sees it. */
struct appraisal appraisal_reversed(struct appraisal appraisal);

struct review {
    struct appraisal *positions; /* by ply, the last included; NULL if there is no review */
    size_t count;
    atomic_size_t done; /* counted from the end, which is where it starts */
};

/* False without memory. */
bool review_begin(struct review *review, const struct history *history);
void review_free(struct review *review);

/* A coach_job on the whole game. */
void job_review(struct coach *coach, void *data);

bool review_is_complete(const struct review *review);

/* The rest need a complete review. This one gives a position as a side sees it. */
struct appraisal review_for(const struct review *review, const struct history *history, size_t ply,
                            enum side side);

/* Of the move played from a ply: where it left its player, and what it was worth. */
struct appraisal review_after(const struct review *review, const struct history *history,
                              size_t ply);
enum verdict review_verdict(const struct review *review, const struct history *history, size_t ply);

/* The plies of the worst mistakes, in the order of play. Returns their number. */
size_t review_turning_points(const struct review *review, const struct history *history,
                             size_t plies[MOST_TURNING_POINTS]);

#endif
