/* Lessons taken with no screen. Lessons and steps count from 1. */
#ifndef SUPPORT_LESSONS_H
#define SUPPORT_LESSONS_H

#include "learn/lesson_run.h"

/* A run that is asking a step. Those before it were solved with their first answers. */
struct lesson_run *lessons_asking(const struct course *course, int lesson, int step);

/* Plays the step's first answer, and whatever follows it. */
void lessons_solve(struct lesson_run *run);

/* The position after that. */
const union position *lessons_solved(const struct course *course, int lesson, int step);

/* The moves that a step accepts, as tests/games/lesson_answers.txt has them. */
const char *lessons_answers(const struct lesson_run *run);

/* The first of them, or the move that the step wants refused. */
const char *lessons_first_answer(const struct lesson_run *run);

#endif
