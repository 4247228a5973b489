/* What lessons and puzzles say alike. */
#ifndef LEARN_EXERCISE_WORDS_H
#define LEARN_EXERCISE_WORDS_H

#include "board/kit.h"

/* "You", and the other side. */
struct names exercise_names(const struct game *game, enum side learner);

#endif
