/* Lessons taken with no screen. Lessons and steps count from 1. */
#ifndef SUPPORT_LESSONS_H
#define SUPPORT_LESSONS_H

#include "learn/path.h"

/* A lesson at its start, for a learner with no progress. It lasts as long as the case. */
struct exercise *lessons_start(const struct course *course, int lesson);

/* One that is asking a step. Those before it were solved with their first answers. */
struct exercise *lessons_asking(const struct course *course, int lesson, int step);

const struct lesson *lessons_lesson(const struct exercise *run);
const struct step *lessons_step(const struct exercise *run);

void lessons_play(struct exercise *run, game_move move);

/* Plays the step's first answer, and whatever follows it. */
void lessons_solve(struct exercise *run);

/* The position after that. */
const union position *lessons_solved(const struct course *course, int lesson, int step);

/* The moves that a step accepts, as tests/games/lesson_answers.txt has them. */
const char *lessons_answers(const struct exercise *run);

/* The first of them, or the move that the step wants refused. */
const char *lessons_first_answer(const struct exercise *run);

/* What a wrong move has been told. */
const char *lessons_verdict(const struct exercise *run);

/* Of any exercise: its marks of one kind, on a cell or with NULL anywhere. */
int lessons_count_marks(const struct exercise *run, enum mark_kind kind, const char *cell);

/* The lessons that have their ticks. */
int lessons_done(const struct progress *progress, const struct course *course);

#endif
