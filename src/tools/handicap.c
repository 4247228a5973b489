/*
 * handicap GAME GAMES LEVEL LEVEL START...
 *
 * Plays two levels against each other, and prints the first side's share of the points from each
 * start. A START is a first move, as in c4; or a head start, as in '+a1 k10'; or +, for neither.
 * Level 5 gets a fixed number of nodes and each game its own seed, so a run can be repeated.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "board/handicap.h"
#include "board/kit.h"
#include "coach/coach.h"

enum {
    STRONGEST_NODES = 30000,
    FIRST_START = 5, /* among the arguments */
};

struct contest {
    const struct engine *engine;
    void *memories[2];
    int levels[2];
    long games;
};

static bool begin(struct history *history, const struct game *game, const char *start)
{
    union position position = game->start();
    const bool is_good = *start != '+' || handicap_start(game, start + 1, &position);

    history_init_from(history, game, &position);
    return *start == '+' ? is_good : history_play_text(history, start) == REFUSAL_NONE;
}

/* Returns the first side's points. */
static double play_out(const struct contest *trial, struct history *history, uint64_t seed)
{
    const struct search_limits limits = {.nodes = STRONGEST_NODES, .seed = seed};

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        trial->engine->forget(trial->memories[side]);
    while (history_outcome(history).ending == ENDING_NONE) {
        const enum side side = history_turn(history);
        const struct search_result result = engine_play(trial->engine, trial->memories[side],
                                                        history, trial->levels[side], &limits);

        if (history_play(history, result.move) != REFUSAL_NONE)
            abort();
    }

    const enum side winner = history_outcome(history).winner;
    return winner == SIDE_NONE ? 0.5 : winner == SIDE_FIRST;
}

static bool measure(const struct contest *trial, const char *start)
{
    double sum = 0;
    double squares = 0;

    for (long i = 0; i < trial->games; i++) {
        struct history history;

        if (!begin(&history, trial->engine->game, start))
            return false;

        const double points = play_out(trial, &history, random_hash((uint64_t)i));
        sum += points;
        squares += points * points;
        history_free(&history);
    }

    const double games = (double)trial->games;
    const double share = sum / games;
    printf("%-12s level %d v %d: %5.1f%% +/- %.1f\n", start, trial->levels[SIDE_FIRST],
           trial->levels[SIDE_SECOND], 100 * share,
           196 * sqrt((squares / games - share * share) / games));
    return fflush(stdout) == 0;
}

static bool read_trial(struct contest *trial, char **argv)
{
    const struct game *game = game_find(argv[1]);
    bool is_good = game != NULL;

    trial->games = strtol(argv[2], NULL, 10);
    trial->engine = game ? kit_tutor_of(game)->engine : NULL;
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND && is_good; side++) {
        const long level = strtol(argv[3 + side], NULL, 10);

        trial->levels[side] = (int)level;
        trial->memories[side] = trial->engine->create();
        is_good = level >= LEVEL_WEAKEST && level <= LEVEL_STRONGEST && trial->memories[side];
    }
    return is_good && trial->games > 0;
}

int main(int argc, char **argv)
{
    static struct contest trial;

    if (argc <= FIRST_START || !read_trial(&trial, argv)) {
        fputs("usage: handicap GAME GAMES LEVEL LEVEL START...\n", stderr);
        return 2;
    }
    for (int i = FIRST_START; i < argc; i++)
        if (!measure(&trial, argv[i])) {
            fprintf(stderr, "handicap: %s is no start\n", argv[i]);
            return EXIT_FAILURE;
        }
    return EXIT_SUCCESS;
}
