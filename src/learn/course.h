/* A game's lessons, in three parts, and how far the learner has come through them. */
#ifndef LEARN_COURSE_H
#define LEARN_COURSE_H

#include "learn/lesson.h"
#include "store/progress.h"

struct session;

enum part {
    PART_BASICS, /* five minutes, and enough for a first game */
    PART_RULES,
    PART_TACTICS,
    PART_COUNT,
};

/* Lessons count from 0. */
struct course {
    const struct game *game;
    const struct lesson *lessons;
    int count;
    int starts[PART_COUNT];
    const struct text *recaps[PART_COUNT]; /* what each part has taught, a line for each point */
    /* Adds what the position implies to a move that is written in short. NULL if none is. */
    struct phrase (*complete)(const union position *position, const char *move);
};

int course_part_end(const struct course *course, enum part part); /* one past its last lesson */
enum part course_part_of(const struct course *course, int lesson);
bool course_ends_part(const struct course *course, int lesson);

/* The lesson that teaches an idea, or -1. */
int course_lesson_of_idea(const struct course *course, const struct idea *idea);

enum credit lesson_credit(const struct progress *progress, const struct lesson *lesson);

/* Returns 0 or an error, as progress_finish does. */
int lesson_finish(struct progress *progress, const struct lesson *lesson, bool was_helped);

bool course_is_begun(const struct progress *progress, const struct course *course);

/* The first lesson that has never been finished, with help or without; else the end. */
int course_next_lesson(const struct progress *progress, const struct course *course);

/* A lesson as an exercise (lesson.c). NULL without memory. */
struct exercise *lesson_start(struct session *session, const struct course *course, int index);

#endif
