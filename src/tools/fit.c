/*
 * fit-GAME FOLDER OUTPUT SEED [PARTS]
 *
 * Plays and learns each round, and writes the weights to OUTPUT. With PARTS, a round has only that
 * fraction of its games. The games stay in FOLDER, so a fit can be stopped in any way at any time:
 * run again, it repeats the learning but not the playing.
 */
#include "tools/fit.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/random.h"
#include "base/time.h"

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

/* The model against itself. The plies are allocated. */
static struct fit_game fit_game_play(const struct fitter *fitter, void *model,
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

static bool fit_game_equals(const struct fit_game *a, const struct fit_game *b)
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

/* The file is this machine's own. Reading fails at its end, and at a cut or damaged game. */
static bool fit_game_read(FILE *file, struct fit_game *game)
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

static bool fit_game_write(FILE *file, const struct fit_game *game)
{
    const struct heading heading = {(uint16_t)game->length, (uint16_t)game->winner, check_of(game)};

    return fwrite(&heading, sizeof heading, 1, file) == 1 &&
           fwrite(game->plies, sizeof *game->plies, heading.length, file) == heading.length;
}

enum {
    PATH_SIZE = 4096,
    GAMES_REPLAYED = 3, /* of each stored round, to see that this engine would play it alike */
    PROGRESS_INTERVAL = 5000, /* milliseconds */
};

struct fit_run {
    const struct fitter *fitter;
    const char *folder, *output;
    uint64_t seed, parts;
    void *model;
    struct fit_games games;
};

/* What a line of progress begins with. */
static char stage[64];

static _Noreturn void fail_on(const char *path)
{
    fprintf(stderr, "fit: %s: %s\n", path, strerror(errno));
    exit(EXIT_FAILURE);
}

/* Prints progress in whole lines, since two fits may share the terminal. */
void fit_progress(const char *step, int64_t done, int64_t total)
{
    static milliseconds next;
    const milliseconds now = time_now();

    if (now < next)
        return;
    if (next)
        printf("%s: %s, %d%%\n", stage, step, (int)(100 * done / total));
    next = now + PROGRESS_INTERVAL;
}

static int games_in(const struct fit_run *fit, int round)
{
    return 1 + (int)((uint64_t)(fit->fitter->rounds[round].games - 1) / fit->parts);
}

static struct fit_game play(const struct fit_run *fit, int round, int number)
{
    const uint64_t seed = random_hash(random_hash(fit->seed) + (uint64_t)round) + (uint64_t)number;

    return fit_game_play(fit->fitter, fit->model, &fit->fitter->rounds[round], seed);
}

static bool would_play(const struct fit_run *fit, int round, int number,
                       const struct fit_game *stored)
{
    const struct fit_game game = play(fit, round, number);
    const bool is_same = fit_game_equals(&game, stored);

    free(game.plies);
    return is_same;
}

/* Takes up the round's stored games, and cuts the file after the last that will do. */
static int resume_round(struct fit_run *fit, int round, FILE *file, const char *path)
{
    struct fit_game *games = &fit->games.of[fit->games.newest];
    int count = 0;
    long end = 0;

    rewind(file);
    for (; count < games_in(fit, round) && fit_game_read(file, &games[count]); count++) {
        if (count < GAMES_REPLAYED && !would_play(fit, round, count, &games[count])) {
            free(games[count].plies);
            break;
        }
        end = ftell(file);
    }
    if (fseek(file, end, SEEK_SET) != 0 || ftruncate(fileno(file), end) != 0)
        fail_on(path);
    return count;
}

static void run_round(struct fit_run *fit, int round)
{
    const int total = games_in(fit, round);
    char path[PATH_SIZE];

    snprintf(stage, sizeof stage, "%s, round %d of %d", fit->fitter->game->name, round + 1,
             fit->fitter->round_count);
    snprintf(path, sizeof path, "%s/round-%d", fit->folder, round + 1);

    FILE *file = fopen(path, "a+b");
    if (!file)
        fail_on(path);
    fit->games.newest = fit->games.count;
    fit->games.count += total;

    const int stored = resume_round(fit, round, file, path);
    for (int number = stored; number < total; number++) {
        struct fit_game *game = &fit->games.of[fit->games.newest + number];

        fit_progress("playing", number, total);
        *game = play(fit, round, number);
        if (!fit_game_write(file, game))
            fail_on(path);
    }
    if (fclose(file) != 0)
        fail_on(path);

    const double error = fit->fitter->learn(fit->model, &fit->games, round);
    printf("%s: %d games played, %d resumed, error %.5f\n", stage, total - stored, stored, error);
}

/* Writes a temporary file and renames it, so that a stop cannot leave half a source file. */
static void write_weights(const struct fit_run *fit)
{
    char path[PATH_SIZE];

    snprintf(path, sizeof path, "%s.new", fit->output);

    FILE *file = fopen(path, "w");
    if (!file)
        fail_on(path);
    fprintf(file,
            "/* Generated by `make fit` from seed %" PRIu64 " and %d games. Do not edit. */\n",
            fit->seed, fit->games.count);
    fit->fitter->write(fit->model, file);
    if (ferror(file) || fclose(file) != 0 || rename(path, fit->output) != 0)
        fail_on(fit->output);
    printf("%s: wrote %s\n", fit->fitter->game->name, fit->output);
}

static bool read_number(const char *text, uint64_t *number)
{
    char *end = NULL;

    errno = 0;
    *number = strtoull(text, &end, 10);
    return ascii_is_digit(*text) && *end == '\0' && errno == 0;
}

static void run(struct fit_run *fit)
{
    size_t games = 0;

    for (int round = 0; round < fit->fitter->round_count; round++)
        games += (size_t)games_in(fit, round);
    fit->games.of = fit_allocate(games, sizeof *fit->games.of);
    for (int round = 0; round < fit->fitter->round_count; round++)
        run_round(fit, round);
    write_weights(fit);
    while (fit->games.count > 0)
        free(fit->games.of[--fit->games.count].plies);
    free(fit->games.of);
}

int fit_main(const struct fitter *fitter, int argc, char **argv)
{
    struct fit_run fit = {.fitter = fitter, .parts = 1};

    if (argc < 4 || argc > 5 || !read_number(argv[3], &fit.seed) ||
        (argc == 5 && (!read_number(argv[4], &fit.parts) || fit.parts == 0))) {
        fprintf(stderr, "usage: fit-%s FOLDER OUTPUT SEED [PARTS]\n", fitter->game->name);
        return 2;
    }
    fit.folder = argv[1];
    fit.output = argv[2];
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (mkdir(fit.folder, 0777) != 0 && errno != EEXIST)
        fail_on(fit.folder);
    fit.model = fitter->create(fit.seed);
    if (!fit.model)
        fail_on("the model");
    run(&fit);
    fitter->destroy(fit.model);
    return EXIT_SUCCESS;
}
