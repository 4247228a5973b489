/* What the goals of any game are made of. */
#ifndef LEARN_GOALS_H
#define LEARN_GOALS_H

#include "learn/course.h"

bool goals_is_named_cell(const struct attempt *attempt);
bool goals_wins(const struct attempt *attempt);
bool goals_draws(const struct attempt *attempt);

/* Whether a fact holds of the move. NULL always does. */
bool goals_has_fact(const struct attempt *attempt, fact_check *fact);

/* The opponent is left no win in the step's amount of moves. */
bool goals_survives(const struct attempt *attempt);

/* The learner wins in that many moves, this one included, whatever the replies. */
bool goals_forces_a_win(const struct attempt *attempt);

/* How the opponent wins after a move that does not survive. */
struct script goals_refutation(const struct attempt *attempt);

/* The first of the step's replies that leaves the learner no win in so many turns; or empty. */
struct script goals_reply(const struct attempt *attempt, int turns);

/* How many of a winning line's moves are the winner's, as text. */
struct phrase goals_turns_of(const struct script *line);

#endif
