/* What the goals of any game are made of. */
#include "ui/lessons/goals.h"

#include <string.h>

#include "ui/views/words.h"

bool goals_is_named_cell(const struct attempt *attempt)
{
    return strcmp(words_move(attempt->game, game_move_cell(attempt->move)).text,
                  attempt->argument) == 0;
}

bool goals_wins(const struct attempt *attempt)
{
    return attempt->outcome.winner == attempt->game->turn(attempt->before);
}

bool goals_survives(const struct attempt *attempt)
{
    return tutor_winning_move(attempt->game, attempt->after) == GAME_NO_CELL;
}

static bool always(const struct attempt *attempt)
{
    (void)attempt;
    return true;
}

const struct goal goal_any_move = {always, NULL, REFUSAL_NONE};
