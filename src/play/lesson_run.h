/* A lesson being taken. It knows nothing of screens or of time, so that line mode can share it. */
#ifndef PLAY_LESSON_RUN_H
#define PLAY_LESSON_RUN_H

#include "store/progress.h"
#include "tavoliere/history.h"

#include "play/lesson.h"

enum stage {
    STAGE_LEAD,   /* the opponent is about to move */
    STAGE_ASKING, /* the learner is to move */
    STAGE_MISSED, /* a wrong move is on the board, to be seen before it is taken back */
    STAGE_SOLVED,
};

struct lesson_run {
    struct progress *progress;
    const struct course *course;
    int lesson, step;
    struct history history;
    size_t asked_at; /* the ply at which the step is set */
    enum side learner;
    enum stage stage;
    int misses;
    bool shows_answer;
    bool is_unsaved;        /* it is done, but the progress file has not taken that */
    struct phrase feedback; /* on the last miss */
};

/* The run needs its progress, and is otherwise zeroed or an earlier run. */
void lesson_run_start(struct lesson_run *run, const struct course *course, int lesson);
void lesson_run_free(struct lesson_run *run);

const struct lesson *lesson_run_lesson(const struct lesson_run *run);
const struct step *lesson_run_step(const struct lesson_run *run);

/* Ends a pause: plays the opponent's move, or takes the wrong one back. */
void lesson_run_settle(struct lesson_run *run);

/* The learner's legal move, or the reason for which one was refused. Only while asking. */
void lesson_run_move(struct lesson_run *run, game_move move);
void lesson_run_refused(struct lesson_run *run, enum refusal refusal, const char *why);

/* Sets the step afresh. */
void lesson_run_retry(struct lesson_run *run);

bool lesson_run_is_last_step(const struct lesson_run *run);

/* Goes on from a solved step, which must not be the last. */
void lesson_run_next_step(struct lesson_run *run);

/* A move that meets the goal, as near the middle of them as any. Only while asking. */
game_move lesson_run_answer(struct lesson_run *run);

bool lesson_is_done(const struct progress *progress, const struct lesson *lesson);
int course_lessons_done(const struct progress *progress, const struct course *course);

/* The first lesson that is not done, or the number of lessons. */
int course_next_lesson(const struct progress *progress, const struct course *course);

#endif
