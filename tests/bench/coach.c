/* The speed of the rules and of the search. */
#include <stdio.h>

#include "bench/bench.h"
#include "board/kit.h"
#include "coach/coach.h"
#include "search/engine.h"

enum {
    ROUNDS = 3,
    NODES = 1000000,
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

void bench_coach(void)
{
    putchar('\n');
    time_perft(&nodino_game, 8);
    time_perft(&bollox_game, 4);
    for (size_t i = 0; game_at(i); i++)
        time_search(kit_tutor_of(game_at(i))->engine);
}
