/*
 * Runs the coach's thinking in one thread, a job at a time. Nothing is allocated, and no thread
 * exists, until it is first asked something.
 */
#ifndef COACH_COACH_H
#define COACH_COACH_H

#include <pthread.h>
#include <stdatomic.h>

#include "base/time.h"
#include "coach/ideas.h"
#include "search/engine.h"

enum {
    PARTNER_TIME = 1000, /* milliseconds, with no clock to keep to */
};

/* What the coach knows of a game. */
struct tutor {
    const struct engine *engine;
    const struct idea_table *idea_table; /* NULL if the coach can give no reasons */
    /* Whether a repetition, which the solver ignores, could come before a win. May be NULL. */
    bool (*may_repeat)(const struct history *history, int turns);
    uint64_t review_nodes;  /* for each position: about a twentieth of a second */
    uint64_t solving_nodes; /* to look for a forced win: about two seconds */
    int reach;              /* the longest win, in moves, that a puzzle can be played out to */
};

struct coach;

/* A job runs in the coach's thread. Nothing else may touch `data` until it is done. */
typedef void coach_job(struct coach *coach, void *data);

struct coach {
    /* For the job. */
    const struct tutor *tutor;
    const struct engine *engine;
    void *memory;
    struct history history; /* its own copy of the game */

    uint64_t seed;
    /* Tests replace these two. */
    const struct tutor *(*find_tutor)(const struct game *game);
    milliseconds (*clock)(void);

    /* Private. */
    void (*on_news)(void);
    coach_job *job; /* NULL when idle */
    void *data;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_cancelled, is_done;
    int64_t deadline;
};

/* on_news may be NULL. The thread calls it when a job ends, or has progress to show. */
void coach_init(struct coach *coach, void (*on_news)(void));
void coach_free(struct coach *coach);

/* Cancels any job and starts this one, on a copy of a game. False without memory or an engine. */
bool coach_start(struct coach *coach, const struct history *history, coach_job *job, void *data);

enum answer {
    ANSWER_COMING,
    ANSWER_READY,
    ANSWER_FAILED, /* for want of memory */
};

/*
 * Starts the job unless the coach is at that very data already, and collects it if it is done.
 * Whoever asks again until it is ready gets an answer, even if another job came in between.
 */
enum answer coach_ask(struct coach *coach, const struct history *history, coach_job *job,
                      void *data);

bool coach_holds(const struct coach *coach, const void *data);

/* Cancels the job if it has that data, which may then be changed or freed. */
void coach_release(struct coach *coach, const void *data);

/* Whether that job has been started, and neither collected nor cancelled. */
bool coach_is_at(const struct coach *coach, coach_job *job);

/* True once, when that job is done. */
bool coach_collect(struct coach *coach, coach_job *job);

/* Waits until the job is done, and leaves it to be collected. */
void coach_wait(struct coach *coach);

/* Has the job end as soon as it can, and waits for that. It cannot then be collected. */
void coach_cancel(struct coach *coach);

/* For the job: limits that end a search after that time, or with 0 only on cancel. */
struct search_limits coach_limits(struct coach *coach, milliseconds time);

/* The same after so many nodes, with a fixed seed: the same question gets the same answer. */
struct search_limits coach_effort(struct coach *coach, uint64_t nodes);
bool coach_is_cancelled(struct coach *coach);
void coach_report(const struct coach *coach);

/* The milliseconds to spend on a move, with that many left on the clock. At least 1. */
int64_t coach_time_for_move(int64_t left, int64_t increment);

struct partner_move {
    int level;
    int64_t time;
    uint64_t seed;
    game_move move; /* the answer */
};

/* A coach_job: the computer's move. */
void job_partner_move(struct coach *coach, void *data);

#endif
