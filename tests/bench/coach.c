/* The speed of the rules, the search and the review. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "board/kit.h"
#include "board/words.h"
#include "coach/coach.h"
#include "search/engine.h"

enum {
    ROUNDS = 3,
    NODES = 1000000,
    REVIEWED_GAMES = 10,
};

static void time_perft(const struct game *game, unsigned depth)
{
    const union position start = game->start();
    double rates[ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        const double begun = bench_now();
        const double count = (double)game_perft(game, &start, depth);
        rates[round] = count / (bench_now() - begun) / 1e3;
    }
    printf("%s perft %u: %.0f million a second\n", game->name, depth, bench_median(rates, ROUNDS));
}

/* After an opening that the engine plays itself, so that the position suits any game. */
static void time_search(const struct engine *engine)
{
    void *memory = engine->create();
    struct history history;
    struct search_result result = {.nodes = 0};
    double rates[ROUNDS];

    if (!memory)
        bench_fail("out of memory");
    history_init(&history, engine->game);
    while (history_length(&history) < 6)
        history_play(&history,
                     engine->search(memory, &history, &(struct search_limits){.nodes = 2000}).move);
    for (int round = 0; round < ROUNDS; round++) {
        engine->forget(memory);

        const double begun = bench_now();
        result = engine->search(memory, &history, &(struct search_limits){.nodes = NODES});
        rates[round] = (double)result.nodes / (bench_now() - begun) / 1e3;
    }
    printf("%s search: %.1f million nodes a second, to depth %d\n", engine->game->name,
           bench_median(rates, ROUNDS), result.depth);
    history_free(&history);
    engine->destroy(memory);
}

/* Between levels 1 and 2, with fixed seeds. */
static void write_game(const char *path, const struct engine *engine, uint64_t seed)
{
    void *memory = engine->create();
    FILE *file = fopen(path, "w");
    struct history history;

    if (!memory || !file)
        bench_fail("cannot write a game");
    history_init(&history, engine->game);
    while (history_outcome(&history).ending == ENDING_NONE) {
        const int level =
            LEVEL_WEAKEST + LEVEL_WHOLE * (int)((seed + history_length(&history)) % 2);
        const game_move move =
            engine_play(engine, memory, &history, level, &(struct search_limits){.seed = seed})
                .move;

        fprintf(file, "%s ", words_move(engine->game, move).text);
        history_play(&history, move);
    }
    fclose(file);
    history_free(&history);
    engine->destroy(memory);
}

static double time_review(char *program, char *path)
{
    const double begun = bench_now();
    char bytes[4096];
    struct pty pty;

    if (!pty_start(&pty, (char *const[]){program, (char[]){"review"}, path, NULL}, 80, 24, true))
        bench_fail("cannot open a pseudo-terminal");
    while (pty_read(&pty, bytes, sizeof bytes, -1) >= 0)
        continue;
    bench_stop(&pty);
    return (bench_now() - begun) / 1e3;
}

static void time_reviews(const struct engine *engine, char *program, char *before)
{
    double ours = 0, theirs = 0, worst = 0;
    char path[256];

    snprintf(path, sizeof path, "%s/game.txt", getenv("HOME"));
    for (uint64_t seed = 1; seed <= REVIEWED_GAMES; seed++) {
        write_game(path, engine, seed);

        const double own = time_review(program, path);
        const double old = before ? time_review(before, path) : own;
        ours += own;
        theirs += old;
        worst = own / old > worst ? own / old : worst;
    }
    printf("%s review: %.2f s a game", engine->game->name, ours / REVIEWED_GAMES);
    if (before)
        printf(", %.2fx the older build's, and at worst %.2fx", ours / theirs, worst);
    putchar('\n');
}

void bench_coach(char *program, char *before)
{
    putchar('\n');
    time_perft(&nodino_game, 8);
    time_perft(&bollox_game, 4);
    for (size_t i = 0; game_at(i); i++)
        time_search(kit_tutor_of(game_at(i))->engine);
    for (size_t i = 0; game_at(i); i++)
        time_reviews(kit_tutor_of(game_at(i))->engine, program, before);
}
