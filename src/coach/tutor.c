#include "coach/tutor.h"

static bool wins(const struct game *game, union position position, game_move move)
{
    const enum side mover = game->turn(&position);

    game->play(&position, move);
    return game->outcome(&position).winner == mover;
}

int tutor_winning_move(const struct game *game, const union position *position)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);

    for (size_t i = 0; i < count; i++)
        if (wins(game, *position, moves[i]))
            return moves[i];
    return GAME_NO_CELL;
}

static bool allows_a_win(const struct game *game, union position position, game_move move)
{
    game->play(&position, move);
    return tutor_winning_move(game, &position) != GAME_NO_CELL;
}

struct reason tutor_reason(const struct tutor *tutor, const union position *position,
                           game_move move)
{
    const struct game *game = tutor->engine->game;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    size_t losing = 0;

    if (wins(game, *position, move))
        return (struct reason){REASON_WINS_NOW, IDEA_NONE};
    if (count == 1)
        return (struct reason){REASON_ONLY_MOVE, IDEA_NONE};
    /* A move that loses at once has no merit worth naming. */
    if (allows_a_win(game, *position, move))
        return (struct reason){REASON_ESTIMATE, IDEA_NONE};

    const int idea = tutor->idea(position, move);
    for (size_t i = 0; i < count; i++)
        losing += allows_a_win(game, *position, moves[i]);
    if (losing == count - 1 && (idea == IDEA_NONE || idea != tutor->defending_idea))
        return (struct reason){REASON_ONLY_DEFENCE, IDEA_NONE};
    return (struct reason){idea == IDEA_NONE ? REASON_ESTIMATE : REASON_IDEA, idea};
}
