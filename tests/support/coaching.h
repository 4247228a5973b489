/* A coach for tests, where no result may hang on the machine's speed. */
#ifndef SUPPORT_COACHING_H
#define SUPPORT_COACHING_H

#include "coach/coach.h"

#define ENDLESS_NODES (UINT64_C(1) << 40)

/*
 * Gives a coach tutors that review with so many nodes, and a clock that moves on each time it is
 * read. One case has one such number at a time.
 */
void coaching_hurry(struct coach *coach, uint64_t nodes);

/* The same with a rushed solver too, for a case that asks thousands of random questions. */
void coaching_rush(struct coach *coach);

/* Does a job to its end, with a coach of its own that is hurried so. */
void coaching_run(const struct history *history, uint64_t nodes, coach_job *job, void *data);

#endif
