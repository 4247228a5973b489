#include "support/exhaust.h"

#include "coach/engine.h"
#include "present/kit.h"
#include "support/test.h"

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

bool exhaust_wins(const struct game *game, const union position *position, int turns)
{
    game_move moves[GAME_MAX_MOVES];
    game_move suggestion = 0;
    const size_t count = turns ? game->moves(position, moves) : 0;

    if (count && turns > 1 && adviser) {
        const int fewest = adviser->solve(memory, position, turns,
                                          &(struct search_limits){.nodes = 0}, &suggestion);
        if (fewest > 0 && fewest <= turns && game->check(position, suggestion) == REFUSAL_NONE &&
            wins_by(game, *position, suggestion, fewest))
            return true;
    }
    for (size_t i = 0; i < count; i++)
        if (wins_by(game, *position, moves[i], turns))
            return true;
    return false;
}

bool exhaust_loses(const struct game *game, const union position *position, int turns)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);

    for (size_t i = 0; i < count; i++) {
        union position next = *position;
        game->play(&next, moves[i]);
        if (!exhaust_wins(game, &next, turns))
            return false;
    }
    return count > 0 || game->outcome(position).winner != SIDE_NONE;
}
