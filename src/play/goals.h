/* What the goals of any game are made of. */
#ifndef PLAY_GOALS_H
#define PLAY_GOALS_H

#include "coach/tutor.h"
#include "play/lesson.h"

extern const struct goal goal_any_move;

bool goals_is_named_cell(const struct attempt *attempt);
bool goals_wins(const struct attempt *attempt);
bool goals_survives(const struct attempt *attempt);

#endif
