#include "coach/tip.h"

#include "search/threats.h"

enum {
    TIP_EFFORT = 2,     /* in reviews of one position */
    WORTH_A_SWAP = 450, /* a chance below which the other side is clearly the better */
};

struct tip tip_choose(struct coach *coach)
{
    struct tip tip = {.proof = PROOF_WIN};

    coach->engine->forget(coach->memory);
    tip.turns = foresee_quick_win(coach, &tip.move);
    if (!tip.turns) {
        const struct appraisal found = appraisal_of(coach, TIP_EFFORT * coach->tutor->review_nodes);

        tip.move = found.best;
        tip.proof = found.proof;
    }
    return tip;
}

/* How near a repetition is after a move, looking so many replies further. */
static enum repetition repetition_after(struct history *history, game_move move, int replies)
{
    enum repetition found = REPETITION_NONE;
    game_move moves[GAME_MAX_MOVES];

    if (history_play(history, move) != REFUSAL_NONE)
        return found;
    if (history_outcome(history).ending == ENDING_REPETITION)
        found = REPETITION_MADE;
    for (size_t i = replies ? history_legal_moves(history, moves) : 0; i-- > 0;)
        if (repetition_after(history, moves[i], replies - 1) != REPETITION_NONE)
            found = REPETITION_ALLOWED;
    history_undo(history);
    return found;
}

static bool is_only_defence(const struct game *game, const union position *position, game_move move)
{
    const struct transition step = transition_of(game, position, move);

    return threats_safe_moves(game, position) == 1 &&
           !cells_count(threats_winning_cells(game, &step.after));
}

void job_tip(struct coach *coach, void *data)
{
    struct tip *tip = data;
    const struct idea_table *idea_table = coach->tutor->idea_table;
    game_move moves[GAME_MAX_MOVES];

    *tip = tip_choose(coach);
    tip->line = foresee_line(coach, tip->move, GAME_NO_CELL);
    if (tip->turns != 1) /* nothing is more urgent than that */
        tip->threat = finding_of_threat(idea_table, &tip->line.start);
    tip->reason = finding_for(idea_table, &tip->line);
    tip->is_only_move = history_legal_moves(&coach->history, moves) == 1;
    tip->is_only_defence = is_only_defence(idea_table->game, &tip->line.start, tip->move);
    tip->repetition = repetition_after(&coach->history, tip->move, 1);
}

void job_tip_for_swap(struct coach *coach, void *data)
{
    struct tip *tip = data;

    if (history_length(&coach->history) > 0) {
        job_tip(coach, tip);
        tip->favours_swap = appraisal_of(coach, coach->tutor->review_nodes).chance < WORTH_A_SWAP;
        return;
    }
    coach->engine->forget(coach->memory);
    *tip = (struct tip){
        handicap_even_opening(coach->tutor->handicap, history_game(&coach->history), 0),
        .is_even_opening = true};
    tip->line = foresee_line(coach, tip->move, GAME_NO_CELL);
}
