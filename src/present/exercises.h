/* Lessons and puzzles in words. */
#ifndef PRESENT_EXERCISES_H
#define PRESENT_EXERCISES_H

#include "play/lesson_run.h"
#include "play/puzzle_run.h"
#include "present/kit.h"

/* "You", and the other side. */
struct names exercise_names(const struct game *game, enum side learner);

/* "Lesson 3 of 9" */
struct phrase exercise_lesson_number(const struct lesson_run *run);
struct phrase exercise_lesson_hint(const struct lesson_run *run, game_move answer);

struct phrase exercise_puzzle_title(const struct puzzle_run *run);

/* The title that its file gives it, or "". */
const char *exercise_puzzle_name(const struct puzzle_run *run);

struct phrase exercise_puzzle_goal(const struct puzzle_run *run);

/* What came of the solver's last move; empty before the first. */
struct phrase exercise_puzzle_news(const struct puzzle_run *run);

#endif
