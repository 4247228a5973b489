/* Puzzles in words, and on the board. */
#ifndef LEARN_PUZZLE_WORDS_H
#define LEARN_PUZZLE_WORDS_H

#include "coach/variation.h"
#include "learn/puzzle_run.h"

/* A tick for what was solved unaided, another sign for what was solved with hints, or "". */
const char *puzzles_sign(enum credit credit);

const struct text *puzzles_grade_name(enum grade grade);

struct topic {
    const char *word; /* by which line mode knows it */
    const struct text *title, *advice;
};

struct topic puzzles_topic(const struct puzzle_book *book, int topic);

/* "3/12" */
struct phrase puzzles_fraction(struct puzzle_tally tally);

/* "3 of 12 solved, and 2 with hints." */
struct phrase puzzles_standing(struct puzzle_tally tally);

/* The game's name, and the puzzle's number. */
struct phrase puzzles_title(const struct puzzle_run *run);

/* Its difficulty and the topic of its set; or the title that its file gives it, which may be "". */
struct phrase puzzles_label(const struct puzzle_run *run);

struct phrase puzzles_goal(const struct puzzle_run *run);

/* The hint that can be shown, or "". */
struct phrase puzzles_hint(const struct puzzle_run *run);

/* What goes with the first hint: the kind of move to look for. Else "". */
struct phrase puzzles_clue(const struct puzzle_run *run);

/* Of a solved puzzle: the idea, and what its first move did. It may be empty. */
struct phrase puzzles_moral(const struct puzzle_run *run);

/* "Solved!", or "" until it is. */
const char *puzzles_verdict(const struct puzzle_run *run);

/* What came of the solver's last move; empty before the first. */
struct phrase puzzles_news(const struct puzzle_run *run);

/* What is left of the set, once there is no other puzzle to go to; else "". */
const char *puzzles_farewell(const struct puzzle_run *run);

/* Adds the hint, a wrong move, or what a defence did, to a scene of the run's last position. */
void puzzles_mark(const struct puzzle_run *run, struct scene *scene);

/* What refutes a wrong move; else none. */
struct ghosts puzzles_ghosts(const struct puzzle_run *run);

#endif
