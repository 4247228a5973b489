#include "play/goals.h"

#include <string.h>

bool goals_is_named_cell(const struct attempt *attempt)
{
    char name[GAME_MOVE_SIZE];

    attempt->game->format((game_move)game_move_cell(attempt->move), name);
    return strcmp(name, attempt->step->argument) == 0;
}

bool goals_wins(const struct attempt *attempt)
{
    return attempt->outcome.winner == attempt->game->turn(attempt->before);
}

bool goals_draws(const struct attempt *attempt)
{
    return attempt->outcome.ending != ENDING_NONE && attempt->outcome.winner == SIDE_NONE;
}

bool goals_survives(const struct attempt *attempt)
{
    return !forcing_wins(attempt->game, attempt->after, attempt->step->amount);
}

bool goals_forces_a_win(const struct attempt *attempt)
{
    return forcing_loses(attempt->game, attempt->after, attempt->step->amount - 1);
}

struct script goals_refutation(const struct attempt *attempt)
{
    return forcing_line(attempt->game, attempt->after, attempt->step->amount);
}

game_move goals_defence(const struct attempt *attempt)
{
    const struct game *game = attempt->game;
    const int turns = attempt->step->amount;
    const struct script win = forcing_line(game, attempt->before, turns);
    const game_move natural = (game_move)game_move_cell(win.moves[0]);
    union position next = *attempt->after;

    if (game->check(&next, natural) == REFUSAL_NONE) {
        game->play(&next, natural);
        if (!forcing_wins(game, &next, turns - 1))
            return natural;
    }
    return forcing_defence(game, attempt->after, turns - 1);
}

struct phrase goals_turns_of(const struct script *line)
{
    return phrase_number((size_t)(line->length + 1) / 2);
}
