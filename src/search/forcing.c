#include "search/forcing.h"

#include <stdlib.h>

/* The move that last settled the matter at a depth usually does again, so it is tried first. */
struct forcer {
    const struct game *game;
    game_move attacks[FORCING_REACH + 1], defences[FORCING_REACH + 1]; /* by the turns left */
};

static union position after(const struct forcer *search, union position position, game_move move)
{
    search->game->play(&position, move);
    return position;
}

static size_t list_moves(const struct forcer *search, const union position *position,
                         game_move first, game_move moves[GAME_MAX_MOVES])
{
    const size_t count = search->game->moves(position, moves);

    for (size_t i = 1; i < count; i++)
        if (moves[i] == first) {
            moves[i] = moves[0];
            moves[0] = first;
        }
    return count;
}

static bool loses(struct forcer *search, const union position *position, int turns);

/* The fewest turns that it takes, with the first move in search->attacks; or 0. */
static int turns_to_win(struct forcer *search, const union position *position, int most)
{
    game_move moves[GAME_MAX_MOVES];

    for (int turns = 1; turns <= most; turns++) {
        const size_t count = list_moves(search, position, search->attacks[turns], moves);

        for (size_t i = 0; i < count; i++) {
            const union position next = after(search, *position, moves[i]);

            if (loses(search, &next, turns - 1)) {
                search->attacks[turns] = moves[i];
                return turns;
            }
        }
    }
    return 0;
}

static bool loses(struct forcer *search, const union position *position, int turns)
{
    const struct outcome outcome = search->game->outcome(position);
    game_move moves[GAME_MAX_MOVES];

    if (outcome.ending != ENDING_NONE || turns == 0)
        return outcome.winner != SIDE_NONE;

    const size_t count = list_moves(search, position, search->defences[turns], moves);
    for (size_t i = 0; i < count; i++) {
        const union position next = after(search, *position, moves[i]);

        if (!turns_to_win(search, &next, turns)) {
            search->defences[turns] = moves[i];
            return false;
        }
    }
    return true;
}

bool forcing_wins(const struct game *game, const union position *position, int turns)
{
    return turns_to_win(&(struct forcer){.game = game}, position, turns) > 0;
}

bool forcing_loses(const struct game *game, const union position *position, int turns)
{
    return loses(&(struct forcer){.game = game}, position, turns);
}

/* Of moves that last equally long, a person would play where the other means to, or near it. */
game_move forcing_defence(const struct game *game, const union position *position, int turns)
{
    struct forcer search = {.game = game};
    game_move moves[GAME_MAX_MOVES] = {0};
    const size_t count = game->moves(position, moves);
    game_move best = moves[0];
    int wanted = GAME_NO_CELL;
    int best_score = 0;

    for (size_t i = 0; i < count; i++) {
        const union position next = after(&search, *position, moves[i]);
        const int lasts = turns_to_win(&search, &next, turns);

        if (lasts == 0)
            return moves[i];
        if (wanted == GAME_NO_CELL)
            wanted = game_move_cell(search.attacks[lasts]);

        const int score = lasts * GAME_CELL_LIMIT - abs(game_move_cell(moves[i]) - wanted);
        if (score > best_score) {
            best_score = score;
            best = moves[i];
        }
    }
    return best;
}

struct script forcing_line(const struct game *game, const union position *position, int turns)
{
    struct forcer search = {.game = game};
    struct script line = {.length = 0};
    union position now = *position;

    while ((turns = turns_to_win(&search, &now, turns))) {
        line.moves[line.length] = search.attacks[turns];
        game->play(&now, line.moves[line.length++]);
        if (--turns == 0)
            break;
        line.moves[line.length] = forcing_defence(game, &now, turns);
        game->play(&now, line.moves[line.length++]);
    }
    return line;
}
