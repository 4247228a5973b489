#include "coach/jobs.h"

void job_partner_move(struct coach *coach, void *data)
{
    struct partner_move *order = data;
    struct search_limits limits = coach_limits(coach, order->time);

    limits.seed = order->seed;
    order->move =
        engine_play(coach->engine, coach->memory, &coach->history, order->level, &limits).move;
}

void job_solve(struct coach *coach, void *data)
{
    const struct search_limits limits = coach_effort(coach, coach->tutor->solving_nodes);
    const int turns = coach->engine->solve(coach->memory, history_position(&coach->history),
                                           coach->tutor->reach, &limits, &(game_move){0});

    *(int *)data = turns > 0 ? turns : 0;
}
