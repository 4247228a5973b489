#include "learn/puzzle_jobs.h"

void job_solution(struct coach *coach, void *data)
{
    struct solution *solution = data;
    const struct search_limits limits = coach_limits(coach, 0);

    if (solution->defends)
        solution->move = foresee_best(coach).best;
    else
        coach->engine->solve(coach->memory, history_position(&coach->history), solution->turns,
                             &limits, &solution->move);
}

/* The search's own choice goes first: of equal defences, it is the one that looks natural. */
void job_reply(struct coach *coach, void *data)
{
    struct reply *reply = data;
    game_move move = 0;

    coach->engine->forget(coach->memory);

    const int turns = foresee_win(coach, SHORT_WIN, &move);
    *reply = (struct reply){.horizon = reply->horizon, .is_fatal = turns > 0};
    if (reply->is_fatal) {
        reply->line = foresee_winning_line(coach, move, turns);
        return;
    }

    const struct appraisal theirs = appraisal_of(coach, coach->tutor->review_nodes);
    const struct defence defence = foresee_defence(coach, reply->horizon, theirs.best);
    reply->turns = defence.turns;
    reply->is_slow = !defence.turns && theirs.proof == PROOF_LOSS;
    reply->line = script_of(defence.move);
}
