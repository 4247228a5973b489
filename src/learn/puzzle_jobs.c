#include "learn/puzzle_jobs.h"

enum {
    SEARCH_TIME = 50, /* milliseconds */
};

struct defence {
    game_move move;
    int turns; /* that the win then takes, or 0 */
};

static int solve(struct coach *coach, const union position *position, int turns, game_move *move)
{
    const struct search_limits limits = coach_limits(coach, 0);

    if (coach->engine->game->outcome(position).ending != ENDING_NONE)
        return 0;
    return coach->engine->solve(coach->memory, position, turns, &limits, move);
}

void job_solution(struct coach *coach, void *data)
{
    struct solution *solution = data;

    solve(coach, history_position(&coach->history), solution->turns, &solution->move);
}

static struct defence defence_by(struct coach *coach, game_move move, int horizon)
{
    union position next = *history_position(&coach->history);

    coach->engine->game->play(&next, move);
    return (struct defence){move, solve(coach, &next, horizon, &(game_move){0})};
}

/* The search's own choice goes first: of equal defences, it is the one that looks natural. */
static struct defence longest_defence(struct coach *coach, int horizon)
{
    const struct search_limits limits = coach_limits(coach, SEARCH_TIME);
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&coach->history, moves);
    struct defence best = defence_by(
        coach, coach->engine->search(coach->memory, &coach->history, &limits).move, horizon);

    for (size_t i = 0; i < count && best.turns > 0; i++) {
        const struct defence defence = defence_by(coach, moves[i], horizon);

        if (defence.turns <= 0 || defence.turns > best.turns)
            best = defence;
    }
    return best;
}

/* False if that ends the game. */
static bool extend(struct coach *coach, struct reply *reply, game_move move)
{
    reply->line[reply->length++] = move;
    return history_play(&coach->history, move) == REFUSAL_NONE &&
           history_outcome(&coach->history).ending == ENDING_NONE;
}

/* Plays out the quickest win of the side to move, if it has one. */
static void punish(struct coach *coach, struct reply *reply)
{
    for (int turns = LONGEST_PUNISHMENT; turns > 0; turns--) {
        game_move move = 0;

        turns = solve(coach, history_position(&coach->history), turns, &move);
        if (turns <= 0 || !extend(coach, reply, move) ||
            !extend(coach, reply, longest_defence(coach, turns - 1).move))
            return;
    }
}

void job_reply(struct coach *coach, void *data)
{
    struct reply *reply = data;

    *reply = (struct reply){.horizon = reply->horizon};
    punish(coach, reply);
    reply->is_fatal = reply->length > 0;
    if (reply->is_fatal)
        return;

    const struct defence defence = longest_defence(coach, reply->horizon);
    reply->turns = defence.turns;
    reply->line[reply->length++] = defence.move;
}
