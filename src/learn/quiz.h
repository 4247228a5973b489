/* "What would you play?": the kind of exercise in which a player tries a review's moments again. */
#ifndef LEARN_QUIZ_H
#define LEARN_QUIZ_H

#include "coach/review.h"
#include "learn/exercise.h"

/* At a moment's ply. The review and the record must outlast it. NULL without memory. */
struct exercise *quiz_start(struct session *session, const struct review *review,
                            const struct record *record, size_t ply);

#endif
