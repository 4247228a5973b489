#include "tools/fit_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

/* What stands before a game's plies in the file. */
struct heading {
    uint16_t length, winner;
    uint32_t check;
};

void *fit_allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);

    if (!memory) {
        fputs("fit: there is not enough memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static struct fit_game game_of(const struct fit_ply *plies, size_t length, enum side winner)
{
    struct fit_ply *copy = fit_allocate(length, sizeof *copy);

    memcpy(copy, plies, length * sizeof *copy);
    return (struct fit_game){copy, (int)length, winner};
}

static game_move random_move(const struct history *history, uint64_t *seed)
{
    game_move moves[GAME_MAX_MOVES];

    return moves[random_below(seed, (int)history_legal_moves(history, moves))];
}

struct fit_game fit_game_play(const struct fitter *fitter, void *model,
                              const struct fit_round *round, uint64_t seed)
{
    const struct search_limits limits = {.nodes = round->nodes, .seed = random_next(&seed)};
    const size_t opening = 1 + (size_t)random_below(&seed, round->opening);
    struct fit_ply plies[FIT_LONGEST_GAME];
    struct history history;
    size_t length = 0;

    history_init(&history, fitter->game);
    fitter->forget(model);
    while (length < FIT_LONGEST_GAME && history_outcome(&history).ending == ENDING_NONE) {
        const struct search_result result = fitter->search(model, &history, &limits);
        const bool strays = random_below(&seed, 1000) < round->strays && result.proof == PROOF_NONE;
        game_move move = length < opening || strays ? random_move(&history, &seed) : result.move;

        if (length + 1 == opening && fitter->end_opening)
            move = fitter->end_opening(model, &history, &seed);
        if (history_play(&history, move) != REFUSAL_NONE) {
            fputs("fit: a move was refused\n", stderr);
            exit(EXIT_FAILURE);
        }
        plies[length++] =
            (struct fit_ply){move, result.move, (uint16_t)result.chance, (uint16_t)result.proof};
    }

    const enum side winner = history_outcome(&history).winner;
    history_free(&history);
    return game_of(plies, length, winner);
}

bool fit_game_equals(const struct fit_game *a, const struct fit_game *b)
{
    return a->length == b->length && a->winner == b->winner &&
           memcmp(a->plies, b->plies, (size_t)a->length * sizeof *a->plies) == 0;
}

static uint32_t check_of(const struct fit_game *game)
{
    uint64_t check = random_hash(game->winner);

    for (const struct fit_ply *ply = game->plies; ply < game->plies + game->length; ply++)
        check = random_hash(check ^ ((uint64_t)ply->played << 48 | (uint64_t)ply->best << 32 |
                                     (uint64_t)ply->chance << 16 | ply->proof));
    return (uint32_t)check;
}

bool fit_game_read(FILE *file, struct fit_game *game)
{
    struct fit_ply plies[FIT_LONGEST_GAME];
    struct heading heading;

    if (fread(&heading, sizeof heading, 1, file) != 1 || heading.length > FIT_LONGEST_GAME ||
        fread(plies, sizeof *plies, heading.length, file) != heading.length ||
        heading.check != check_of(&(struct fit_game){plies, heading.length, heading.winner}))
        return false;
    *game = game_of(plies, heading.length, heading.winner);
    return true;
}

bool fit_game_write(FILE *file, const struct fit_game *game)
{
    const struct heading heading = {(uint16_t)game->length, (uint16_t)game->winner, check_of(game)};

    return fwrite(&heading, sizeof heading, 1, file) == 1 &&
           fwrite(game->plies, sizeof *game->plies, heading.length, file) == heading.length;
}
