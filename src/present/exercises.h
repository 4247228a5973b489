/* Lessons in words. */
#ifndef PRESENT_EXERCISES_H
#define PRESENT_EXERCISES_H

#include "play/lesson_run.h"
#include "present/kit.h"

/* "You", and the other side. */
struct names exercise_names(const struct game *game, enum side learner);

/* "Lesson 3 of 9" */
struct phrase exercise_lesson_number(const struct lesson_run *run);
struct phrase exercise_lesson_hint(const struct lesson_run *run, game_move answer);

#endif
