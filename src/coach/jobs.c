#include "coach/jobs.h"

/* In milliseconds. Together they keep a tip within a second. */
enum {
    TIP_SOLVING_TIME = 200,
    TIP_SEARCH_TIME = 500,
    SOLVING_TIME = 2000,
};

void job_partner_move(struct coach *coach, void *data)
{
    struct partner_move *order = data;
    const struct engine *engine = coach->engine;
    struct search_limits limits = coach_limits(coach, order->time);

    limits.seed = order->seed;
    if (order->level < LEVEL_STRONGEST)
        order->move = engine->practise(coach->memory, &coach->history, order->level, &limits);
    else
        order->move = engine->search(coach->memory, &coach->history, &limits).move;
}

void job_tip(struct coach *coach, void *data)
{
    struct tip *tip = data;
    const struct engine *engine = coach->engine;
    const union position *position = history_position(&coach->history);
    const bool may_repeat = coach->tutor->may_repeat && coach->tutor->may_repeat(&coach->history);
    struct search_limits limits = coach_limits(coach, TIP_SOLVING_TIME);

    tip->turns = engine->solve(coach->memory, position, may_repeat ? 1 : LONGEST_PUZZLE, &limits,
                               &tip->move);
    tip->is_lost = false;
    if (tip->turns > 0) {
        tip->reason.kind = tip->turns == 1 ? REASON_WINS_NOW : REASON_WINS_IN;
        return;
    }
    limits = coach_limits(coach, TIP_SEARCH_TIME);

    const struct search_result result = engine->search(coach->memory, &coach->history, &limits);
    tip->move = result.move;
    tip->is_lost = result.proof == PROOF_LOSS;
    tip->reason = result.proof == PROOF_WIN ? (struct reason){REASON_WINS_BY_FORCE, IDEA_NONE}
                                            : tutor_reason(coach->tutor, position, result.move);
}

void job_solve(struct coach *coach, void *data)
{
    const struct search_limits limits = coach_limits(coach, SOLVING_TIME);
    const int turns = coach->engine->solve(coach->memory, history_position(&coach->history),
                                           coach->tutor->reach, &limits, &(game_move){0});

    *(int *)data = turns > 0 ? turns : 0;
}
