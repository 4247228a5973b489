/*
 * Runs the coach's thinking in one thread, a task at a time. Nothing is allocated, and no thread
 * exists, until it is first asked something.
 */
#ifndef COACH_COACH_H
#define COACH_COACH_H

#include <pthread.h>
#include <stdatomic.h>

#include "coach/engine.h"

struct coach;

/* It runs in the thread. Until it is done, `data` is its alone. */
typedef void coach_task(struct coach *coach, void *data);

struct coach {
    /* For the task. */
    const struct engine *engine;
    void *memory;
    struct history history; /* its own copy of the game */

    uint64_t seed;
    uint64_t most_nodes; /* 0, but in tests, where no result may hang on the machine's speed */

    /* Private. */
    void (*on_news)(void);
    coach_task *task; /* NULL when idle */
    void *data;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_cancelled, is_done;
    int64_t deadline;
};

/* on_news may be NULL. The thread calls it when a task ends, or has progress to show. */
void coach_init(struct coach *coach, uint64_t seed, void (*on_news)(void));
void coach_free(struct coach *coach);

/* Cancels any task and starts this one, on a copy of a game. False without memory. */
bool coach_start(struct coach *coach, const struct history *history, coach_task *task, void *data);

/* The same, unless it is at that task already. */
bool coach_keep_at(struct coach *coach, const struct history *history, coach_task *task,
                   void *data);

/* Whether that task has been started, and neither collected nor cancelled. */
bool coach_is_at(const struct coach *coach, coach_task *task);

/* True once, when that task is done. */
bool coach_collect(struct coach *coach, coach_task *task);

/* Waits until the task is done, and leaves it to be collected. */
void coach_wait(struct coach *coach);

/* Has the task end as soon as it can, and waits for that. It cannot then be collected. */
void coach_cancel(struct coach *coach);

/* For the task: limits that end a search after so many milliseconds, or with 0 only on cancel. */
struct search_limits coach_limits(struct coach *coach, int64_t milliseconds);
bool coach_is_cancelled(struct coach *coach);
void coach_report(const struct coach *coach);

/* The milliseconds to spend on a move, with that many left on the clock. At least 1. */
int64_t coach_time_for_move(int64_t left, int64_t increment);

int64_t coach_now(void);

#endif
