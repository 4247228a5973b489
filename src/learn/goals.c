#include "learn/goals.h"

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

bool goals_has_fact(const struct attempt *attempt, fact_check *fact)
{
    const struct transition move = {*attempt->before, *attempt->after, .move = attempt->move};

    return !fact || fact(&move, &(struct evidence){.parts = 0});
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

struct script goals_reply(const struct attempt *attempt, int turns)
{
    const struct game *game = attempt->game;

    for (const char *rest = attempt->step->replies; rest && *rest;) {
        union position next = *attempt->after;
        game_move reply = 0;

        if (game->parse(phrase_take_word(&rest).text, &reply) != REFUSAL_NONE ||
            game->check(&next, reply) != REFUSAL_NONE)
            continue;
        game->play(&next, reply);
        if (!forcing_wins(game, &next, turns))
            return script_of(reply);
    }
    return (struct script){.length = 0};
}

struct phrase goals_turns_of(const struct script *line)
{
    return phrase_number((size_t)(line->length + 1) / 2);
}
