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
