/* The parts below Nodino's search: the keys of patterns, the network, and its fitter. */
#include <stdlib.h>

#include "games/nodino/engine/search.h"
#include "support/games.h"
#include "support/guards.h"
#include "support/test.h"

struct keyed {
    uint32_t key;
    unsigned pattern;
};

static int by_key(const void *a, const void *b)
{
    const uint32_t first = ((const struct keyed *)a)->key, second = ((const struct keyed *)b)->key;

    return (first > second) - (first < second);
}

/* The key of what a mark makes of an open board. */
static uint32_t key_after(const struct patterns *patterns, unsigned pattern, int side, int cell)
{
    struct state state = {.turn = (uint8_t)side}, next;

    state_set_board(patterns, &state, 0, pattern);
    state_play(patterns, &state, nodino_move(0, cell), &next);
    return state_board(patterns, &next, 0)->key;
}

static void check_alike(const struct patterns *patterns, unsigned a, unsigned b)
{
    const unsigned empty = patterns->of[a].empty;

    CHECK(a < PATTERN_CLOSED && b < PATTERN_CLOSED);
    CHECK_INT(empty, patterns->of[b].empty);
    for (int side = 0; side < 2; side++)
        for (int cell = 0; cell < NODINO_CELLS; cell++)
            if (empty >> cell & 1)
                CHECK_INT(key_after(patterns, a, side, cell), key_after(patterns, b, side, cell));
}

/* Their moves lead to equal keys again, and so on to the end. Every proof rests on that. */
TEST(nodino_engine_keys_are_shared_only_by_patterns_that_play_alike)
{
    struct patterns *patterns = test_allocate(sizeof *patterns);
    struct keyed *keyed = test_allocate(PATTERN_COUNT * sizeof *keyed);
    size_t count = 0, shared = 0;

    nodino_patterns_init(patterns);
    for (unsigned pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const struct pattern *facts = &patterns->of[pattern];

        if (pattern >= PATTERN_CLOSED ||
            (facts->empty && !nodino_lines(facts->marks[0]) && !nodino_lines(facts->marks[1])))
            keyed[count++] = (struct keyed){facts->key, pattern};
    }
    qsort(keyed, count, sizeof *keyed, by_key);
    for (size_t i = 1; i < count; i++) {
        if (keyed[i - 1].key == keyed[i].key) {
            check_alike(patterns, keyed[i - 1].pattern, keyed[i].pattern);
            shared++;
        }
    }
    CHECK(shared > 1000);
}

TEST(nodino_network_scores_alike_by_moves_and_afresh_on_any_processor)
{
    struct searcher *searcher = nodino_searcher_create(&nodino_weights);
    const struct patterns *patterns = &searcher->patterns;
    struct network *networks[] = {searcher->network,
                                  nodino_network_create(patterns, &nodino_weights)};

    nodino_network_narrow(networks[1]);
    for (uint64_t round = 0, seed = 1; round < 40; round++) {
        struct history *history = games_after(&nodino_game, "-");
        struct state state = nodino_state_of(patterns, &history_position(history)->nodino);
        struct evaluation by_moves, afresh;

        nodino_evaluate(networks[0], &state, &by_moves);
        while (true) {
            const game_move move = games_random_move(history, &seed);
            const struct evaluation last = by_moves;

            CHECK_INT(history_play(history, move), REFUSAL_NONE);
            if (history_outcome(history).ending != ENDING_NONE)
                break;
            state_play(patterns, &last.state, move, &by_moves.state);
            nodino_evaluate_next(networks[round % 2], &last, move, &by_moves);
            state = nodino_state_of(patterns, &history_position(history)->nodino);
            nodino_evaluate(networks[1], &state, &afresh);
            CHECK_INT(by_moves.score, afresh.score);
            CHECK(state_key(&by_moves.state) == state_key(&state));
        }
    }
    free(networks[1]);
    nodino_searcher_destroy(searcher);
}

TEST(nodino_fit_follows_from_its_seed_and_resumes)
{
    guards_check_fit(&nodino_game, 30000);
}
