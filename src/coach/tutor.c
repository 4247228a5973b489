#include "coach/tutor.h"

static const struct tutor *const tutors[] = {&nodino_tutor, &bollox_tutor, NULL};

const struct tutor *tutor_of(const struct game *game)
{
    const struct tutor *const *tutor = tutors;

    while (*tutor && (*tutor)->game != game)
        tutor++;
    return *tutor;
}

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

enum reason tutor_reason(const struct game *game, const union position *position, game_move move)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    size_t losing = 0;

    if (wins(game, *position, move))
        return REASON_WINS_NOW;
    if (count == 1)
        return REASON_ONLY_MOVE;
    /* A move that loses at once has no merit worth naming. */
    if (allows_a_win(game, *position, move))
        return REASON_ESTIMATE;

    const enum reason own = tutor_of(game)->reason(position, move);
    for (size_t i = 0; i < count; i++)
        losing += allows_a_win(game, *position, moves[i]);
    return losing == count - 1 && own != REASON_STOPS_FIVE ? REASON_ONLY_DEFENCE : own;
}
