/* A lesson being taken. It knows nothing of screens or of time, so that line mode can share it. */
#ifndef LEARN_LESSON_RUN_H
#define LEARN_LESSON_RUN_H

#include "tavoliere/history.h"

#include "learn/course.h"
#include "learn/hint.h"

enum stage {
    STAGE_LEAD,   /* the moves that lead to the question are being played */
    STAGE_ASKING, /* the learner is to move */
    STAGE_MISSED, /* a wrong move is on the board, to be punished before it is taken back */
    STAGE_SOLVED,
};

struct lesson_run {
    struct progress *progress;
    const struct course *course;
    int lesson, step;
    struct history history;
    size_t set_at, asked_at; /* the plies before the lead and after it */
    enum side learner;
    enum stage stage;
    struct script script; /* what plays by itself in this stage: a lead, punishment or sequel */
    int played;           /* of its moves */
    int misses;
    struct phrase feedback; /* on a miss or a refusal */
    enum hint_step hint;    /* the last that this step has given */
    game_move answer;       /* known from the first hint on */
    bool was_helped;        /* in any step */
    bool is_unsaved;        /* it is finished, but the progress file has not taken that */
};

/* The run needs its progress, and is otherwise zeroed or an earlier run. */
void lesson_run_start(struct lesson_run *run, const struct course *course, int lesson);
void lesson_run_free(struct lesson_run *run);

const struct lesson *lesson_run_lesson(const struct lesson_run *run);
const struct step *lesson_run_step(const struct lesson_run *run);

/* Whether the script has moves left; and the playing of the next one, or of them all. */
bool lesson_run_is_playing(const struct lesson_run *run);
void lesson_run_advance(struct lesson_run *run);
void lesson_run_settle(struct lesson_run *run);

/* Whether the lead is a long one, which shows what the step teaches: its words then come first. */
bool lesson_run_is_showing(const struct lesson_run *run);

/* The learner's legal move, or the reason for which one was refused. Only while asking. */
void lesson_run_move(struct lesson_run *run, game_move move);
void lesson_run_refused(struct lesson_run *run, enum refusal refusal, const char *why);

/* Each asks the step again, from any stage: at once, or from before its lead. Its hints stay. */
void lesson_run_retry(struct lesson_run *run);
void lesson_run_restart(struct lesson_run *run);

/* Gives the next hint, which costs the lesson its tick. Only while asking. */
void lesson_run_hint(struct lesson_run *run);

/* Whether it is time to say that there are hints. */
bool lesson_run_is_stuck(const struct lesson_run *run);

bool lesson_run_is_last_step(const struct lesson_run *run);

/* Goes on from a solved step, which must not be the last. */
void lesson_run_next_step(struct lesson_run *run);

/* A move that meets the goal, as near the middle of them as any. Only while asking. */
game_move lesson_run_answer(struct lesson_run *run);

#endif
