#include "coach/coach.h"

#include "base/thread.h"

enum {
    MOVES_TO_PLAN_FOR = 25,
};

void coach_init(struct coach *coach, void (*on_news)(void))
{
    *coach = (struct coach){.find_tutor = kit_tutor_of, .clock = time_now, .on_news = on_news};
    atomic_init(&coach->is_cancelled, false);
    atomic_init(&coach->is_done, false);
}

static void drop_engine(struct coach *coach)
{
    if (coach->memory)
        coach->engine->destroy(coach->memory);
    coach->memory = NULL;
}

void coach_free(struct coach *coach)
{
    coach_cancel(coach);
    drop_engine(coach);
    history_free(&coach->history);
}

/* Copies the game and readies its engine. Only one engine has its memory at a time. */
static bool prepare(struct coach *coach, const struct history *history)
{
    coach->tutor = coach->find_tutor(history_game(history));
    if (!coach->tutor)
        return false;
    if (coach->tutor->engine != coach->engine)
        drop_engine(coach);
    coach->engine = coach->tutor->engine;
    if (!coach->memory)
        coach->memory = coach->engine->create();
    history_free(&coach->history);
    if (!coach->memory || !history_copy(&coach->history, history))
        return false;
    if (history_is_declared(history)) /* the coach judges the board alone */
        history_undo(&coach->history);
    return true;
}

static void *run(void *argument)
{
    struct coach *coach = argument;

    coach->job(coach, coach->data);
    atomic_store(&coach->is_done, true);
    coach_report(coach);
    return NULL;
}

bool coach_start(struct coach *coach, const struct history *history, coach_job *job, void *data)
{
    coach_cancel(coach);
    atomic_store(&coach->is_cancelled, false);
    atomic_store(&coach->is_done, false);
    coach->job = job;
    coach->data = data;
    coach->has_thread = prepare(coach, history) && thread_start(&coach->thread, run, coach);
    if (!coach->has_thread)
        coach->job = NULL;
    return coach->has_thread;
}

bool coach_is_at(const struct coach *coach, coach_job *job)
{
    return coach->job == job;
}

bool coach_holds(const struct coach *coach, const void *data)
{
    return coach->job && coach->data == data;
}

enum answer coach_ask(struct coach *coach, const struct history *history, coach_job *job,
                      void *data)
{
    if (!coach_holds(coach, data) && !coach_start(coach, history, job, data))
        return ANSWER_FAILED;
    return coach_collect(coach, job) ? ANSWER_READY : ANSWER_COMING;
}

void coach_release(struct coach *coach, const void *data)
{
    if (coach_holds(coach, data))
        coach_cancel(coach);
}

void coach_wait(struct coach *coach)
{
    if (coach->has_thread)
        pthread_join(coach->thread, NULL);
    coach->has_thread = false;
}

bool coach_collect(struct coach *coach, coach_job *job)
{
    if (!coach_is_at(coach, job) || !atomic_load(&coach->is_done))
        return false;
    coach_wait(coach);
    coach->job = NULL;
    return true;
}

void coach_cancel(struct coach *coach)
{
    atomic_store(&coach->is_cancelled, true);
    coach_wait(coach);
    coach->job = NULL;
}

bool coach_is_cancelled(struct coach *coach)
{
    return atomic_load(&coach->is_cancelled);
}

void coach_report(const struct coach *coach)
{
    if (coach->on_news)
        coach->on_news();
}

static bool should_stop(void *context)
{
    struct coach *coach = context;

    return coach_is_cancelled(coach) || (coach->deadline && coach->clock() >= coach->deadline);
}

struct search_limits coach_limits(struct coach *coach, milliseconds time)
{
    coach->deadline = time ? coach->clock() + time : 0;
    return (struct search_limits){
        .seed = coach->seed, .should_stop = should_stop, .context = coach};
}

struct search_limits coach_effort(struct coach *coach, uint64_t nodes)
{
    struct search_limits limits = coach_limits(coach, 0);

    limits.nodes = nodes ? nodes : 1; /* 0 would be no limit */
    limits.seed = 0;
    return limits;
}

int64_t coach_time_for_move(int64_t left, int64_t increment)
{
    const int64_t share = left / MOVES_TO_PLAN_FOR + increment * 3 / 4;
    const int64_t time = share < left / 3 ? share : left / 3;

    return time > 0 ? time : 1;
}

void job_partner_move(struct coach *coach, void *data)
{
    struct partner_move *order = data;
    struct search_limits limits = coach_limits(coach, order->time);

    limits.seed = order->seed;
    order->move =
        engine_play(coach->engine, coach->memory, &coach->history, order->level, &limits).move;
}
