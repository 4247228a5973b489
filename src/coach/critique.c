#include "coach/critique.h"

#include "coach/tip.h"

/* Giving up a proved win, or walking into a proved loss, is never good, however small the step. */
static int least_loss(struct appraisal before, struct appraisal after)
{
    if (before.proof == after.proof)
        return 0;
    if (after.proof == PROOF_LOSS)
        return before.chance < DOUBTFUL_LOSS ? DOUBTFUL_LOSS : MISTAKE_LOSS;
    return before.proof == PROOF_WIN ? DOUBTFUL_LOSS : 0;
}

int critique_loss(struct appraisal before, struct appraisal after)
{
    const int loss = before.chance - after.chance;

    return loss > least_loss(before, after) ? loss : least_loss(before, after);
}

struct critique critique_of(struct coach *coach, game_move played, int reply, game_move better)
{
    struct critique critique = {.played = foresee_line(coach, played, reply)};

    critique.better = foresee_line(coach, better, GAME_NO_CELL);
    critique.finding =
        finding_against(coach->tutor->vocabulary, &critique.played, &critique.better);
    return critique;
}

void job_second_try(struct coach *coach, void *data)
{
    struct second_try *attempt = data;
    const struct appraisal before = attempt->before;

    attempt->is_as_good = attempt->move == before.best || attempt->move == tip_choose(coach).move;
    if (attempt->is_as_good || history_play(&coach->history, attempt->move) != REFUSAL_NONE)
        return;

    const struct appraisal after =
        appraisal_reversed(appraisal_of(coach, 2 * coach->tutor->review_nodes));
    history_undo(&coach->history);
    /* A win that the search is all but sure of will do, even where the best move's is proved. */
    attempt->is_as_good = attempt->move != attempt->mistake && after.proof != PROOF_LOSS &&
                          before.chance - after.chance < DOUBTFUL_LOSS;
    if (!attempt->is_as_good)
        attempt->critique = critique_of(coach, attempt->move, after.best, before.best);
}
