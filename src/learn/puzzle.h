/* A puzzle being solved: the kind of exercise that is played out against the best defence. */
#ifndef LEARN_PUZZLE_H
#define LEARN_PUZZLE_H

#include "learn/exercise.h"
#include "learn/puzzle_book.h"

/* At a puzzle of a set that is not empty, or with NO_PUZZLE where it opens. NULL without memory. */
struct exercise *puzzle_start(struct session *session, struct puzzle_set set, int index);

#endif
