/* What a step of a Nodino lesson can ask for. */
#ifndef GAMES_NODINO_LEARN_GOALS_H
#define GAMES_NODINO_LEARN_GOALS_H

#include "learn/lesson.h"

extern const struct goal goal_nodino_send;      /* argument: the board */
extern const struct goal goal_nodino_board;     /* wins a small board */
extern const struct goal goal_nodino_close;     /* argument: the board */
extern const struct goal goal_nodino_win;       /* wins the game */
extern const struct goal goal_nodino_safe;      /* has the fact, and gives no board or free move */
extern const struct goal goal_nodino_survive;   /* amount: the opponent's moves */
extern const struct goal goal_nodino_force_win; /* amount: the learner's moves */

#endif
