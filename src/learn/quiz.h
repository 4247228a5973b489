/* "Find the better move": the kind of exercise in which a player tries a mistake again. */
#ifndef LEARN_QUIZ_H
#define LEARN_QUIZ_H

#include "coach/review.h"
#include "learn/exercise.h"

/* The first ply from one on at which a person made a mistake, or `review->count`. */
size_t quiz_find(const struct review *review, const struct record *record, size_t from);

/* At such a ply. The review and the record must outlast it. NULL without memory. */
struct exercise *quiz_start(struct session *session, const struct review *review,
                            const struct record *record, size_t ply);

#endif
