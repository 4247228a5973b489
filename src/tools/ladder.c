/*
 * ladder GAME GAMES LEVEL...: prints what each level scores against the one 0.3 above it, from the
 * empty board and starting in turn.
 *
 * ladder GAME PLAYERS follow LEVEL...: so many simulated people, of each level, play the computer
 * that follows them. It prints where that has got to after eight games, and what they then score.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "draw/geometry.h"
#include "match/levels.h"
#include "tools/contest.h"

enum {
    STEP = 3,
    GAMES_TO_FIND = 8,
    GAMES_AFTER = 20,
    NEAR = 5, /* tenths */
};

/* Returns the first player's points, and the result as if they were a person. */
static double play(struct contest *contest, int own, int other, uint64_t number,
                   struct result *result)
{
    const enum side side = (enum side)(number % 2);
    struct history history;

    contest->levels[side] = own;
    contest->levels[side_opponent(side)] = other;
    history_init(&history, contest->engine->game);
    contest_play(contest, &history, random_hash(number + ((uint64_t)own << 32)));

    const double points = contest_points(&history, side);
    *result = (struct result){.outcome = history_outcome(&history), .level = other, .counts = true};
    result->sides[side_opponent(side)].level = LEVEL_AUTO;
    history_free(&history);
    return points;
}

static void measure_step(struct contest *contest, int level, long games)
{
    const int above = min_of(level + STEP, LEVEL_STRONGEST);
    struct result result;
    double points = 0;

    for (long game = 0; game < games; game++)
        points += play(contest, level, above, (uint64_t)game, &result);
    printf("%-3s v %-3s %4.1f%%\n", level_text(level).text, level_text(above).text,
           100 * points / (double)games);
}

static void measure_following(struct contest *contest, int level, long players)
{
    double found = 0, near = 0, points = 0;

    for (long player = 0; player < players; player++) {
        struct track track = track_start();

        for (int game = 0; game < GAMES_TO_FIND + GAMES_AFTER; game++) {
            struct result result;
            const double own =
                play(contest, level, track.level,
                     (uint64_t)(player * (GAMES_TO_FIND + GAMES_AFTER) + game), &result);

            if (game == GAMES_TO_FIND) {
                found += track.level;
                near += abs(track.level - level) <= NEAR;
            }
            points += game >= GAMES_TO_FIND ? own : 0;
            track_add(&track, &result);
        }
    }
    printf("%-3s is at %.2f after %d games, %.0f%% within 0.%d; then scores %.1f%%\n",
           level_text(level).text, found / LEVEL_WHOLE / (double)players, GAMES_TO_FIND,
           100 * near / (double)players, NEAR, 100 * points / GAMES_AFTER / (double)players);
}

int main(int argc, char **argv)
{
    static struct contest contest;
    const long count = argc > 3 ? strtol(argv[2], NULL, 10) : 0;
    const bool follows = count > 0 && strcmp(argv[3], "follow") == 0;

    if (count <= 0 || !contest_begin(&contest, argv[1])) {
        fputs("usage: ladder GAME GAMES [follow] LEVEL...\n", stderr);
        return 2;
    }
    for (int i = 3 + follows; i < argc; i++) {
        if (level_parse(argv[i]) < LEVEL_WEAKEST) {
            fprintf(stderr, "ladder: %s is no level\n", argv[i]);
            return 2;
        }
        (follows ? measure_following : measure_step)(&contest, level_parse(argv[i]), count);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
