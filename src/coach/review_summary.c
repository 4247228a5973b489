/* What a complete review comes to. */
#include "coach/review.h"

/* A resignation, an agreement or the clock may save a side that the board had lost. */
static bool has_lost(const struct review *review, enum side side)
{
    return review_for(review, review->count - 1, side).chance < LOST_CHANCE &&
           (review->outcome.ending == ENDING_NONE || review->outcome.winner == side_opponent(side));
}

/* After it, the loser had nothing left to give up. */
size_t review_losing_move(const struct review *review)
{
    for (size_t ply = review->count; ply-- > 0;)
        if (review_faults(review, ply) && has_lost(review, review->plies[ply].side))
            return ply;
    return review->count;
}

static bool is_among_the_worst(const struct review *review, size_t ply)
{
    const int loss = review->plies[ply].loss;
    int worse = 0;

    if (loss < MISTAKE_LOSS)
        return false;
    /* Of two that are as bad, the later counts. */
    for (size_t other = 0; other < review->count; other++)
        worse += review->plies[other].loss + (other > ply) > loss;
    return worse < WORST_MISTAKES;
}

size_t review_turning_points(const struct review *review, size_t plies[MOST_TURNING_POINTS])
{
    const size_t losing = review_losing_move(review);
    size_t count = 0;

    for (size_t ply = 0; ply < review->count; ply++)
        if (ply == losing || is_among_the_worst(review, ply))
            plies[count++] = ply;
    return count;
}

static const struct idea *idea_at(const struct review *review, size_t ply, enum side side)
{
    const struct reviewed *at = &review->plies[ply];

    return at->side == side && review_faults(review, ply) ? finding_idea(&at->critique.finding)
                                                          : NULL;
}

static int64_t cost_of(const struct review *review, enum side side, const struct idea *idea)
{
    int64_t cost = 0;

    for (size_t ply = 0; idea && ply < review->count; ply++)
        if (idea_at(review, ply, side) == idea)
            cost += review->plies[ply].loss;
    return cost;
}

struct report review_report(const struct review *review, enum side side)
{
    struct report report = {.idea = NULL};

    for (size_t ply = 0; ply + 1 < review->count; ply++) {
        const struct idea *idea = idea_at(review, ply, side);

        report.verdicts[review->plies[ply].verdict] += review->plies[ply].side == side;
        if (idea && cost_of(review, side, idea) > cost_of(review, side, report.idea))
            report.idea = idea;
    }
    return report;
}
