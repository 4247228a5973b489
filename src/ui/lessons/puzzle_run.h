/* A puzzle being played out. Like a lesson's run, it knows nothing of screens or of time. */
#ifndef UI_LESSONS_PUZZLE_RUN_H
#define UI_LESSONS_PUZZLE_RUN_H

#include "coach/tasks.h"
#include "store/progress.h"
#include "ui/views/view.h"

enum puzzle_stage {
    PUZZLE_ASKING,
    PUZZLE_DEFENDING, /* the coach has task_defence, or should be given it */
    PUZZLE_FAILED,
    PUZZLE_SOLVED,
};

struct puzzle_run {
    const struct tutor *tutor;
    int index;
    struct history history;
    enum side solver;
    int turns; /* to the win */
    enum puzzle_stage stage;
    struct defence defence;
    struct phrase news;
};

/* The run must be zeroed, or an earlier run. The index goes round at both ends. */
void puzzle_run_start(struct puzzle_run *run, const struct tutor *tutor, int index);
void puzzle_run_free(struct puzzle_run *run);

void puzzle_run_move(struct puzzle_run *run, game_move move, struct progress *progress);

/* Plays the defence that the coach has found. */
void puzzle_run_defend(struct puzzle_run *run);

struct phrase puzzle_run_title(const struct puzzle_run *run);
struct phrase puzzle_run_goal(const struct puzzle_run *run);

bool puzzle_is_done(const struct progress *progress, const struct tutor *tutor, int index);

/* The first that is not done, or 0. */
int puzzle_next(const struct progress *progress, const struct tutor *tutor);

#endif
