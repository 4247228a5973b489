#include "tavoliere/game.h"

#include "base/ascii.h"

static const struct game *const games[] = {&nodino_game, &bollox_game, NULL};

const struct game *game_at(size_t index)
{
    size_t at = 0;

    while (at < index && games[at])
        at++;
    return games[at];
}

const struct game *game_find(const char *name)
{
    for (const struct game *const *game = games; *game; game++)
        if (ascii_same(name, (*game)->name) || ((*game)->alias && ascii_same(name, (*game)->alias)))
            return *game;
    return NULL;
}

uint64_t game_perft(const struct game *game, const union position *position, unsigned depth)
{
    if (game->perft)
        return game->perft(position, depth);
    if (depth == 0)
        return 1;

    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    if (depth == 1)
        return count;

    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        union position next = *position;
        game->play(&next, moves[i]);
        total += game_perft(game, &next, depth - 1);
    }
    return total;
}

const char *game_ending_name(enum ending ending)
{
    switch (ending) {
    case ENDING_LINE: return "line";
    case ENDING_CLOSED: return "closed";
    case ENDING_EMPTY_HAND: return "empty-hand";
    case ENDING_REPETITION: return "repetition";
    case ENDING_RESIGNATION: return "resignation";
    case ENDING_AGREEMENT: return "agreement";
    case ENDING_TIME: return "time";
    case ENDING_NONE: break;
    }
    return "-";
}
