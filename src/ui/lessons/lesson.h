/* Lessons are data. A new one is an entry in a course, and touches no screen code. */
#ifndef UI_LESSONS_LESSON_H
#define UI_LESSONS_LESSON_H

#include "ui/views/view.h"

enum {
    MOST_TASKS = 3,
};

struct bilingual {
    const char *in[LANGUAGE_COUNT];
};

/* A legal move, put to a goal. */
struct attempt {
    const struct game *game;
    const union position *before, *after;
    game_move move;
    struct outcome outcome;
    const char *argument; /* the task's */
};

/* A condition, so that every move which meets it is accepted. */
struct goal {
    bool (*is_met)(const struct attempt *attempt);
    /* What that very move did instead. NULL if no legal move can miss. */
    struct phrase (*explain)(const struct attempt *attempt);
    /* Or the goal is to be refused, for this reason, in the cell that the argument names. */
    enum refusal refusal;
};

struct task {
    const char *setup; /* moves from the start; NULL goes on from the task before */
    const char *lead;  /* the opponent's move after a pause: the first of these that is legal */
    struct bilingual teach, ask, praise;
    struct bilingual spoken; /* for line mode, if `teach` and `ask` speak of keys or of looks */
    const struct goal *goal;
    const char *argument;
    bool is_marked; /* the answer is shown from the start */
};

struct lesson {
    const char *name; /* its name in the progress file, which must never change */
    struct bilingual title;
    bool is_solo; /* see struct scene */
    struct task tasks[MOST_TASKS];
};

struct course {
    const struct game *game;
    const struct lesson *lessons;
    int count;
};

extern const struct course nodino_course;
extern const struct course bollox_course;

/* The courses, in the order of the games; NULL past the last. */
const struct course *course_at(size_t index);
const struct course *course_of(const struct game *game);

int lesson_task_count(const struct lesson *lesson);

/* In the present language; "" if there is no such text. */
const char *lesson_text(struct bilingual text);

#endif
