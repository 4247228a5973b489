#include "coach/review.h"

#include <stdlib.h>

/* The chance that a move must give up to earn each verdict. */
enum {
    DOUBTFUL_LOSS = 80,
    MISTAKE_LOSS = 150,
    BLUNDER_LOSS = 300,
    SUREST_ESTIMATE = 990, /* so that certainty always means a proof */
};

bool review_begin(struct review *review, const struct history *history)
{
    review_free(review);
    review->count = history_length(history) + 1;
    review->positions = calloc(review->count, sizeof *review->positions);
    return review->positions != NULL;
}

void review_free(struct review *review)
{
    free(review->positions);
    review->positions = NULL;
    atomic_store(&review->done, 0);
}

bool review_is_complete(const struct review *review)
{
    return review->positions && review->done == review->count;
}

struct appraisal appraisal_reversed(struct appraisal appraisal)
{
    appraisal.chance = CHANCE_CERTAIN - appraisal.chance;
    if (appraisal.proof == PROOF_WIN || appraisal.proof == PROOF_LOSS)
        appraisal.proof = appraisal.proof == PROOF_WIN ? PROOF_LOSS : PROOF_WIN;
    return appraisal;
}

static int chance_of(enum proof proof, int estimate)
{
    switch (proof) {
    case PROOF_WIN: return CHANCE_CERTAIN;
    case PROOF_LOSS: return 0;
    case PROOF_DRAW: return CHANCE_CERTAIN / 2;
    case PROOF_NONE: break;
    }
    if (estimate > SUREST_ESTIMATE)
        return SUREST_ESTIMATE;
    return estimate < CHANCE_CERTAIN - SUREST_ESTIMATE ? CHANCE_CERTAIN - SUREST_ESTIMATE
                                                       : estimate;
}

/* A position that was set up may be won by the very side that is to move. */
static enum proof proof_of(struct outcome outcome, enum side mover)
{
    if (outcome.winner == SIDE_NONE)
        return PROOF_DRAW;
    return outcome.winner == mover ? PROOF_WIN : PROOF_LOSS;
}

struct appraisal appraisal_of(struct coach *coach, uint64_t nodes)
{
    const struct outcome outcome = history_outcome(&coach->history);
    struct search_limits limits = coach_limits(coach, 0);
    struct search_result result = {.proof = proof_of(outcome, history_turn(&coach->history))};

    if (!limits.nodes)
        limits.nodes = nodes;
    limits.seed = 0; /* a game gets the same review each time */
    if (outcome.ending == ENDING_NONE)
        result = coach->engine->search(coach->memory, &coach->history, &limits);
    return (struct appraisal){chance_of(result.proof, result.chance), result.proof, result.move};
}

/*
 * Backwards, so that hindsight helps: a move that reaches a proved win is one itself, and a
 * position is worth at least what the move played from it turned out to be worth.
 */
static struct appraisal with_hindsight(struct appraisal own, struct appraisal next,
                                       game_move played)
{
    struct appraisal through = appraisal_reversed(next);

    through.best = played;
    if (own.proof != PROOF_NONE)
        return own;
    if (through.proof == PROOF_WIN)
        return through;
    if (through.chance > own.chance || (played == own.best && through.proof == PROOF_NONE))
        return (struct appraisal){through.chance, PROOF_NONE, played};
    return own;
}

/* Always from the start: each search builds on what those before it have left in the memory. */
void job_review(struct coach *coach, void *data)
{
    struct review *review = data;
    struct history *history = &coach->history;

    coach->engine->forget(coach->memory);
    review->done = 0;
    for (size_t ply = review->count; ply-- > 0; history_undo(history)) {
        const struct appraisal own = appraisal_of(coach, coach->tutor->review_nodes);

        if (coach_is_cancelled(coach))
            return;
        review->positions[ply] =
            ply + 1 < review->count
                ? with_hindsight(own, review->positions[ply + 1], history_move(history, ply))
                : own;
        review->done++;
        coach_report(coach);
    }
}

struct appraisal review_for(const struct review *review, const struct history *history, size_t ply,
                            enum side side)
{
    return history_turn_at(history, ply) == side ? review->positions[ply]
                                                 : appraisal_reversed(review->positions[ply]);
}

/* A proof covers the next position too, even if the search there did not find it again. */
struct appraisal review_after(const struct review *review, const struct history *history,
                              size_t ply)
{
    const struct appraisal before = review->positions[ply];
    const bool is_covered =
        before.proof == PROOF_LOSS ||
        (before.proof != PROOF_NONE && history_move(history, ply) == before.best);

    return is_covered ? before : appraisal_reversed(review->positions[ply + 1]);
}

/* Giving up a proved win, or walking into a proved loss, is never good, however small the step. */
static int loss_of(const struct review *review, const struct history *history, size_t ply)
{
    const struct appraisal before = review->positions[ply];
    const struct appraisal after = review_after(review, history, ply);
    const int loss = before.chance - after.chance;
    const bool spoils =
        before.proof != after.proof && (before.proof == PROOF_WIN || after.proof == PROOF_LOSS);

    if (history_move(history, ply) == before.best)
        return 0;
    return spoils && loss < DOUBTFUL_LOSS ? DOUBTFUL_LOSS : loss;
}

enum verdict review_verdict(const struct review *review, const struct history *history, size_t ply)
{
    const int loss = loss_of(review, history, ply);

    if (history_move(history, ply) == review->positions[ply].best)
        return VERDICT_BEST;
    if (loss < MISTAKE_LOSS)
        return loss < DOUBTFUL_LOSS ? VERDICT_GOOD : VERDICT_DOUBTFUL;
    return loss < BLUNDER_LOSS ? VERDICT_MISTAKE : VERDICT_BLUNDER;
}

size_t review_turning_points(const struct review *review, const struct history *history,
                             size_t plies[MOST_TURNING_POINTS])
{
    size_t count = 0;

    for (size_t ply = 0; ply + 1 < review->count; ply++) {
        size_t least = 0;

        if (loss_of(review, history, ply) < MISTAKE_LOSS)
            continue;
        for (size_t i = 1; i < count; i++)
            least = loss_of(review, history, plies[i]) < loss_of(review, history, plies[least])
                        ? i
                        : least;
        if (count == MOST_TURNING_POINTS) {
            if (loss_of(review, history, ply) < loss_of(review, history, plies[least]))
                continue;
            for (count--; least < count; least++)
                plies[least] = plies[least + 1];
        }
        plies[count++] = ply;
    }
    return count;
}
