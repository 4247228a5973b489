/* What the goals of any game are made of. */
#include "play/goals.h"

#include <string.h>

bool goals_is_named_cell(const struct attempt *attempt)
{
    char name[GAME_MOVE_SIZE];

    attempt->game->format((game_move)game_move_cell(attempt->move), name);
    return strcmp(name, attempt->argument) == 0;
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
