/* What a step of a Bollox lesson can ask for. */
#ifndef GAMES_BOLLOX_LEARN_GOALS_H
#define GAMES_BOLLOX_LEARN_GOALS_H

#include "learn/lesson.h"

extern const struct goal goal_bollox_line; /* amount: its stones */
extern const struct goal goal_bollox_win;
extern const struct goal goal_bollox_capture;   /* amount: the pairs to enclose */
extern const struct goal goal_bollox_try_ban;   /* argument: the banned cell */
extern const struct goal goal_bollox_survive;   /* and has the fact; amount: White's moves */
extern const struct goal goal_bollox_force_win; /* amount: the learner's moves */
extern const struct goal goal_bollox_play_on;   /* the opponent's hand is empty */
extern const struct goal goal_bollox_repeat;

/* Has the fact and a line of that amount, and leaves no capture. */
extern const struct goal goal_bollox_safe;

#endif
