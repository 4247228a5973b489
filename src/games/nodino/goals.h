/* What a step of a Nodino lesson can ask for. */
#ifndef GAMES_NODINO_GOALS_H
#define GAMES_NODINO_GOALS_H

#include "play/lesson.h"

extern const struct goal goal_nodino_send;       /* argument: the board */
extern const struct goal goal_nodino_board;      /* wins a small board */
extern const struct goal goal_nodino_tidy_board; /* the same, and gives no free move */
extern const struct goal goal_nodino_block;      /* plays where the opponent would win the board */
extern const struct goal goal_nodino_close;      /* argument: the board */
extern const struct goal goal_nodino_win;        /* wins the game */
extern const struct goal goal_nodino_keep;       /* leaves the opponent no board to win */
extern const struct goal goal_nodino_survive;    /* amount: the opponent's moves */
extern const struct goal goal_nodino_force_win;  /* amount: the learner's moves */

#endif
