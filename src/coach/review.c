#include "coach/review.h"

#include <stdlib.h>

#include "coach/tip.h"

bool review_begin(struct review *review, const struct history *history)
{
    review_free(review);
    review->count = history_length(history) + 1;
    review->outcome = history_outcome(history);
    review->has_swap = false;
    review->plies = calloc(review->count, sizeof *review->plies);
    for (size_t ply = 0; review->plies && ply < review->count; ply++) {
        review->plies[ply].side = history_turn_at(history, ply);
        review->plies[ply].move = ply + 1 < review->count ? history_move(history, ply) : 0;
    }
    return review->plies != NULL;
}

void review_free(struct review *review)
{
    free(review->plies);
    review->plies = NULL;
    atomic_store(&review->done, 0);
}

bool review_is_complete(const struct review *review)
{
    return review->plies && review->done == 2 * review->count;
}

size_t review_percent_done(const struct review *review)
{
    return 100 * review->done / (2 * review->count);
}

/*
 * A move that reaches a proved win is one itself, and a position is worth at least what the move
 * played from it turned out to be worth.
 */
static struct appraisal with_hindsight(struct appraisal own, struct appraisal through,
                                       game_move played)
{
    through.best = played;
    if (own.proof != PROOF_NONE)
        return own;
    if (through.proof == PROOF_WIN)
        return through;
    if (through.chance > own.chance || (played == own.best && through.proof == PROOF_NONE))
        return (struct appraisal){through.chance, PROOF_NONE, played};
    return own;
}

/* A proof covers the next position too, even if the search there did not find it again. */
static void look_back(struct reviewed *ply, struct appraisal next)
{
    ply->after = appraisal_reversed(next);
    ply->before = with_hindsight(ply->before, ply->after, ply->move);
    if (ply->before.proof == PROOF_LOSS ||
        (ply->before.proof != PROOF_NONE && ply->move == ply->before.best))
        ply->after = ply->before;
}

static enum verdict verdict_on(const struct reviewed *ply, int loss)
{
    if (loss >= MISTAKE_LOSS)
        return loss < BLUNDER_LOSS ? VERDICT_MISTAKE : VERDICT_BLUNDER;
    if (loss >= DOUBTFUL_LOSS)
        return VERDICT_DOUBTFUL;
    if (ply->before.chance < LOST_CHANCE)
        return VERDICT_TOO_LATE;
    if (ply->move == ply->before.best)
        return VERDICT_BEST;
    return ply->after.chance < LOST_CHANCE ? VERDICT_TOO_LATE : VERDICT_GOOD;
}

static bool allows_quick_win(struct coach *coach, game_move move)
{
    if (history_play(&coach->history, move) != REFUSAL_NONE)
        return false;

    const bool allows = foresee_quick_win(coach, &(game_move){0}) > 0;
    history_undo(&coach->history);
    return allows;
}

/* However one-sided the game looks, a quick win that is given or passed by is worth a lesson. */
static int loss_of(struct coach *coach, const struct reviewed *ply)
{
    const int loss = ply->move == ply->before.best ? 0 : critique_loss(ply->before, ply->after);

    if (loss >= DOUBTFUL_LOSS || ply->before.proof == ply->after.proof)
        return loss;
    if (ply->after.proof == PROOF_LOSS && allows_quick_win(coach, ply->move) &&
        !allows_quick_win(coach, ply->before.best))
        return MISTAKE_LOSS;
    if (ply->before.proof == PROOF_WIN && foresee_quick_win(coach, &(game_move){0}))
        return DOUBTFUL_LOSS;
    return loss;
}

static void judge(struct coach *coach, struct reviewed *ply, game_move reply)
{
    const int loss = loss_of(coach, ply);

    ply->verdict = verdict_on(ply, loss);
    if (ply->verdict >= VERDICT_DOUBTFUL && tip_choose(coach).move == ply->move)
        ply->verdict = VERDICT_UNFORESEEN;
    if (ply->verdict >= VERDICT_DOUBTFUL) {
        ply->loss = loss;
        ply->critique = critique_of(coach, ply->move, reply, ply->before.best);
    }
}

/* False if the job has been cancelled. */
static bool count_done(struct coach *coach, struct review *review)
{
    if (coach_is_cancelled(coach))
        return false;
    review->done++;
    coach_report(coach);
    return true;
}

/*
 * The positions are appraised backwards, so that each search builds on what those of later ones
 * have left in the memory. A tip starts from an empty memory, so the verdicts need a second pass.
 */
void job_review(struct coach *coach, void *data)
{
    struct review *review = data;
    struct reviewed *last = &review->plies[review->count - 1];

    coach->engine->forget(coach->memory);
    review->done = 0;
    for (size_t i = review->count; i-- > 0; history_undo(&coach->history)) {
        struct reviewed *ply = &review->plies[i];

        ply->before = appraisal_of(coach, coach->tutor->review_nodes);
        if (ply < last)
            look_back(ply, ply[1].before);
        if (!count_done(coach, review))
            return;
    }
    for (struct reviewed *ply = review->plies; ply < last; ply++) {
        if (review->has_swap && ply == review->plies)
            ply->verdict = VERDICT_FOR_SWAP;
        else
            judge(coach, ply, ply[1].before.best);
        history_play(&coach->history, ply->move);
        if (!count_done(coach, review))
            return;
    }
    count_done(coach, review);
}

struct appraisal review_for(const struct review *review, size_t ply, enum side side)
{
    const struct reviewed *at = &review->plies[ply];

    return at->side == side ? at->before : appraisal_reversed(at->before);
}

/* A resignation, an agreement or the clock may save a side that the board had lost. */
static bool has_lost(const struct review *review, enum side side)
{
    return review_for(review, review->count - 1, side).chance < LOST_CHANCE &&
           (review->outcome.ending == ENDING_NONE || review->outcome.winner == side_opponent(side));
}

/* The losing move is the loser's last fault. */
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
