#include "coach/coach.h"

#include <time.h>

#include "base/thread.h"

enum {
    MOVES_TO_PLAN_FOR = 25,
};

int64_t coach_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

void coach_init(struct coach *coach, uint64_t seed, void (*on_news)(void))
{
    *coach = (struct coach){.seed = seed, .on_news = on_news};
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

/* One engine's memory at a time keeps the whole within its bound. */
static bool prepare(struct coach *coach, const struct history *history)
{
    const struct engine *engine = engine_of(history_game(history));

    if (engine != coach->engine)
        drop_engine(coach);
    coach->engine = engine;
    if (!coach->memory)
        coach->memory = engine->create();
    history_free(&coach->history);
    history_init(&coach->history, engine->game);
    for (size_t i = 0; i < history_length(history); i++)
        history_play(&coach->history, history_move(history, i));
    return coach->memory && history_length(&coach->history) == history_length(history);
}

static void *run(void *argument)
{
    struct coach *coach = argument;

    coach->task(coach, coach->data);
    atomic_store(&coach->is_done, true);
    coach_report(coach);
    return NULL;
}

bool coach_start(struct coach *coach, const struct history *history, coach_task *task, void *data)
{
    coach_cancel(coach);
    atomic_store(&coach->is_cancelled, false);
    atomic_store(&coach->is_done, false);
    coach->task = task;
    coach->data = data;
    coach->has_thread = prepare(coach, history) && thread_start(&coach->thread, run, coach);
    if (!coach->has_thread)
        coach->task = NULL;
    return coach->has_thread;
}

bool coach_is_at(const struct coach *coach, coach_task *task)
{
    return coach->task == task;
}

bool coach_keep_at(struct coach *coach, const struct history *history, coach_task *task, void *data)
{
    return coach_is_at(coach, task) || coach_start(coach, history, task, data);
}

void coach_wait(struct coach *coach)
{
    if (coach->has_thread)
        pthread_join(coach->thread, NULL);
    coach->has_thread = false;
}

bool coach_collect(struct coach *coach, coach_task *task)
{
    if (!coach_is_at(coach, task) || !atomic_load(&coach->is_done))
        return false;
    coach_wait(coach);
    coach->task = NULL;
    return true;
}

void coach_cancel(struct coach *coach)
{
    atomic_store(&coach->is_cancelled, true);
    coach_wait(coach);
    coach->task = NULL;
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

    return coach_is_cancelled(coach) || (coach->deadline && coach_now() >= coach->deadline);
}

struct search_limits coach_limits(struct coach *coach, int64_t milliseconds)
{
    coach->deadline = milliseconds && !coach->most_nodes ? coach_now() + milliseconds : 0;
    return (struct search_limits){.nodes = coach->most_nodes,
                                  .seed = coach->seed,
                                  .should_stop = should_stop,
                                  .context = coach};
}

int64_t coach_time_for_move(int64_t left, int64_t increment)
{
    const int64_t share = left / MOVES_TO_PLAN_FOR + increment * 3 / 4;
    const int64_t time = share < left / 3 ? share : left / 3;

    return time > 0 ? time : 1;
}
