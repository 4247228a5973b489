#include "support/exhaust.h"

#include "board/kit.h"
#include "coach/coach.h"
#include "search/engine.h"
#include "support/test.h"

enum {
    MOST_TURNS = 64,
};

/* By the turns left, what last won and what last held. Trying them first changes no answer. */
static game_move last_win[MOST_TURNS], last_escape[MOST_TURNS];
static const struct engine *adviser;
static void *memory;

void exhaust_take_suggestions(const struct game *game)
{
    if (memory)
        adviser->destroy(memory);
    adviser = kit_tutor_of(game)->engine;
    memory = adviser->create();
    CHECK(memory);
}

static bool wins_by(const struct game *game, union position position, game_move move, int turns)
{
    game->play(&position, move);
    if (turns == 1)
        return game->outcome(&position).winner != SIDE_NONE;
    return exhaust_loses(game, &position, turns - 1);
}

static bool wins_by_suggestion(const struct game *game, const union position *position, int turns)
{
    game_move suggestion = 0;

    if (turns == 1 || !adviser)
        return game->check(position, last_win[turns]) == REFUSAL_NONE &&
               wins_by(game, *position, last_win[turns], turns);

    const int fewest =
        adviser->solve(memory, position, turns, &(struct search_limits){.nodes = 0}, &suggestion);
    return fewest > 0 && fewest <= turns && game->check(position, suggestion) == REFUSAL_NONE &&
           wins_by(game, *position, suggestion, fewest);
}

bool exhaust_wins(const struct game *game, const union position *position, int turns)
{
    game_move moves[GAME_MAX_MOVES];

    CHECK(turns < MOST_TURNS);
    if (turns == 0 || game->outcome(position).ending != ENDING_NONE)
        return false;
    if (wins_by_suggestion(game, position, turns))
        return true;

    const size_t count = game->moves(position, moves);
    for (size_t i = 0; i < count; i++)
        if (wins_by(game, *position, moves[i], turns)) {
            last_win[turns] = moves[i];
            return true;
        }
    return false;
}

static bool escapes_by(const struct game *game, union position position, game_move move, int turns)
{
    game->play(&position, move);
    return !exhaust_wins(game, &position, turns);
}

bool exhaust_loses(const struct game *game, const union position *position, int turns)
{
    game_move moves[GAME_MAX_MOVES];
    const game_move tried = last_escape[turns % MOST_TURNS];

    if (game->check(position, tried) == REFUSAL_NONE && escapes_by(game, *position, tried, turns))
        return false;

    const size_t count = game->moves(position, moves);
    for (size_t i = 0; i < count; i++)
        if (moves[i] != tried && escapes_by(game, *position, moves[i], turns)) {
            last_escape[turns] = moves[i];
            return false;
        }
    return count > 0 || game->outcome(position).winner != SIDE_NONE;
}
