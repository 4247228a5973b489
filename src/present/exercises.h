/* What lessons and puzzles say alike. */
#ifndef PRESENT_EXERCISES_H
#define PRESENT_EXERCISES_H

#include "present/kit.h"

/* "You", and the other side. */
struct names exercise_names(const struct game *game, enum side learner);

#endif
