/* A lesson on the board and in words. */
#ifndef LEARN_LESSON_WORDS_H
#define LEARN_LESSON_WORDS_H

#include "board/kit.h"
#include "learn/lesson_run.h"

/* "Lesson 3 of 5": it counts to the end of the part. */
struct phrase lessons_number(const struct lesson_run *run);

const char *lessons_part_title(enum part part);

/* What the words on show name: cells, and whole boards. */
const char *lessons_points(const struct lesson_run *run);

/* Adds the run's marks: what is named, the hint, a mistake and its punishment. */
void lessons_mark(struct scene *scene, const struct lesson_run *run);

/* The hint last given; empty if none. Where it `can_point`, a plain lesson spares the notation. */
struct phrase lessons_hint(const struct lesson_run *run, bool can_point);

/* What to add when a lesson is finished: that it took help, or is not saved. It may be empty. */
struct phrase lessons_footnote(const struct lesson_run *run);

#endif
