/*
 * handicap GAME GAMES LEVEL LEVEL START...
 *
 * Plays two levels against each other, and prints the first side's share of the points from each
 * start. A START is a first move, as in c4; or a head start, as in '+a1 k10'; or +, for neither.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "board/handicap.h"
#include "draw/geometry.h"
#include "tools/contest.h"

enum {
    FIRST_START = 5, /* among the arguments */
};

static bool begin(struct history *history, const struct game *game, const char *start)
{
    union position position = game->start();
    const bool is_good = *start != '+' || !start[1] || handicap_start(game, start + 1, &position);

    history_init_from(history, game, &position);
    return *start == '+' ? is_good : history_play_text(history, start) == REFUSAL_NONE;
}

static bool measure(const struct contest *trial, long count, const char *start)
{
    double sum = 0;
    double squares = 0;

    for (long i = 0; i < count; i++) {
        struct history history;

        if (!begin(&history, trial->engine->game, start))
            return false;
        contest_play(trial, &history, random_hash((uint64_t)i));

        const double points = contest_points(&history, SIDE_FIRST);
        sum += points;
        squares += points * points;
        history_free(&history);
    }

    const double games = (double)count;
    const double share = sum / games;
    printf("%-12s level %s v %s: %5.1f%% +/- %.1f\n", start,
           level_text(trial->levels[SIDE_FIRST]).text, level_text(trial->levels[SIDE_SECOND]).text,
           100 * share, 196 * sqrt((squares / games - share * share) / games));
    return fflush(stdout) == 0;
}

int main(int argc, char **argv)
{
    static struct contest trial;
    const long games = argc > FIRST_START ? strtol(argv[2], NULL, 10) : 0;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND && games; side++)
        trial.levels[side] = level_parse(argv[3 + side]);
    if (games <= 0 || min_of(trial.levels[SIDE_FIRST], trial.levels[SIDE_SECOND]) < LEVEL_WEAKEST ||
        !contest_begin(&trial, argv[1])) {
        fputs("usage: handicap GAME GAMES LEVEL LEVEL START...\n", stderr);
        return 2;
    }
    for (int i = FIRST_START; i < argc; i++)
        if (!measure(&trial, games, argv[i])) {
            fprintf(stderr, "handicap: %s is no start\n", argv[i]);
            return EXIT_FAILURE;
        }
    return EXIT_SUCCESS;
}
