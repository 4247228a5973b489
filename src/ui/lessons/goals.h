/* The goals that a task can set, and the tests on a position that they share. */
#ifndef UI_LESSONS_GOALS_H
#define UI_LESSONS_GOALS_H

#include "coach/tutor.h"
#include "ui/lessons/lesson.h"

extern const struct goal goal_any_move;

extern const struct goal goal_nodino_cell;    /* argument: the move */
extern const struct goal goal_nodino_send;    /* argument: the board */
extern const struct goal goal_nodino_board;   /* wins a small board */
extern const struct goal goal_nodino_win;     /* wins the game */
extern const struct goal goal_nodino_keep;    /* leaves the opponent no board to win */
extern const struct goal goal_nodino_survive; /* leaves the opponent no win */

extern const struct goal goal_bollox_cell; /* argument: the cell */
extern const struct goal goal_bollox_row;  /* argument: its letter */
extern const struct goal goal_bollox_win;
extern const struct goal goal_bollox_capture;
extern const struct goal goal_bollox_try_ban; /* argument: the banned cell */
extern const struct goal goal_bollox_survive;
extern const struct goal goal_bollox_force_win; /* wins next turn, whatever the reply */
extern const struct goal goal_bollox_draw;

bool goals_is_named_cell(const struct attempt *attempt);
bool goals_wins(const struct attempt *attempt);
bool goals_survives(const struct attempt *attempt);

#endif
