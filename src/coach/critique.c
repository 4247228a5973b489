#include "coach/critique.h"

#include "coach/tip.h"

/*
 * A proof that is missing says little: a long win is not always found again a move later, nor a
 * long loss a move sooner. But to go from a living game to a proved loss is never a small step.
 */
int critique_loss(struct appraisal before, struct appraisal after)
{
    const int loss = before.chance - after.chance;
    const bool is_fatal = after.proof == PROOF_LOSS && before.chance >= LOST_CHANCE;

    return is_fatal && loss < MISTAKE_LOSS ? MISTAKE_LOSS : loss;
}

struct critique critique_of(struct coach *coach, game_move played, int reply, game_move better)
{
    struct critique critique = {.played = foresee_line(coach, played, reply)};

    critique.better = foresee_line(coach, better, GAME_NO_CELL);
    critique.finding =
        finding_against(coach->tutor->idea_table, &critique.played, &critique.better);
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
