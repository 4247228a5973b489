/* The Nodino engine's contract, checked against the rules core and a naive search. */
#include <string.h>

#include "games/nodino/engine/search.h"
#include "games/nodino/kit.h"
#include "search/engine.h"
#include "support/games.h"
#include "support/test.h"

static const struct engine *const engine = &nodino_engine;
static const struct search_limits no_limits;

static bool stop_at_once(void *context)
{
    (void)context;
    return true;
}

static bool is_over(const struct nodino *position)
{
    return nodino_outcome(position).ending != ENDING_NONE;
}

static struct nodino after(struct nodino position, game_move move)
{
    CHECK_INT(nodino_check(&position, move), REFUSAL_NONE);
    nodino_play(&position, move);
    return position;
}

/* A random game, taken back by at least one ply and at most that many. */
static struct nodino set_up(struct history *history, uint64_t *seed, size_t most_undone)
{
    history_free(history);
    games_play_randomly(history, seed, 81);
    for (uint32_t undone = 1 + test_random(seed, most_undone); undone > 0; undone--)
        history_undo(history);
    test_note("%s", games_played(history));
    return history_position(history)->nodino;
}

static int gaps(const struct nodino *position)
{
    int count = 0;

    for (int board = 0; board < NODINO_BOARDS; board++)
        for (int cell = 0; cell < NODINO_CELLS && !(nodino_closed(position) >> board & 1); cell++)
            count += nodino_mark(position, board, cell) == SIDE_NONE;
    return count;
}

/* Whether a side can force a win within that many plies, whoever is to move. */
static bool naive_wins(struct nodino position, enum side side, int plies)
{
    if (is_over(&position) || plies == 0)
        return nodino_outcome(&position).winner == side;

    game_move moves[GAME_MAX_MOVES];
    const size_t count = nodino_moves(&position, moves);
    const bool chooses = nodino_turn(&position) == side;
    for (size_t i = 0; i < count; i++)
        if (naive_wins(after(position, moves[i]), side, plies - 1) == chooses)
            return chooses;
    return !chooses;
}

static enum proof naive_proof(struct nodino position, enum side side)
{
    if (naive_wins(position, side, 81))
        return PROOF_WIN;
    return naive_wins(position, side_opponent(side), 81) ? PROOF_LOSS : PROOF_DRAW;
}

static void check_wins_in_one(struct nodino position, game_move move)
{
    const enum side mover = nodino_turn(&position), waiter = side_opponent(mover);

    CHECK_INT(naive_wins(after(position, move), mover, 0), naive_wins(position, mover, 1));
    CHECK_INT(naive_wins(after(position, move), waiter, 1), naive_wins(position, waiter, 2));
}

TEST(nodino_engine_plays_legal_moves)
{
    struct history *history = games_after(&nodino_game, "-");
    void *memory = engine->create();

    for (uint64_t round = 0, seed = 1; round < 200; round++) {
        const struct nodino position = set_up(history, &seed, 70);
        const struct search_limits limits = {
            .nodes = 1 + round * 5, .seed = round, .should_stop = round % 4 ? NULL : stop_at_once};
        const struct search_result result = engine->search(memory, history, &limits);

        after(position, result.move);
        CHECK(result.nodes <= limits.nodes);
        CHECK(result.chance >= 0 && result.chance <= CHANCE_CERTAIN);
        for (int level = 1; level <= WHOLE_STEPS; level++)
            after(position, engine->practise(memory, history, level, &limits));
    }
    engine->destroy(memory);
}

TEST(nodino_engine_minds_wins_in_one_however_soon_it_stops)
{
    struct history *history = games_after(&nodino_game, "-");
    void *memory = engine->create();

    for (uint64_t round = 0, seed = 2; round < 600; round++) {
        const struct nodino position = set_up(history, &seed, 6);
        const struct search_limits limits = {
            .nodes = 1 + round % 50, .seed = round, .should_stop = round % 2 ? NULL : stop_at_once};

        check_wins_in_one(position, engine->search(memory, history, &limits).move);
        check_wins_in_one(position, engine->practise(memory, history, 4, &limits));
    }
    engine->destroy(memory);
}

TEST(nodino_engine_proves_only_what_is_true)
{
    struct history *history = games_after(&nodino_game, "-");
    void *memory = engine->create();
    int seen[PROOF_DRAW + 1] = {0};

    for (uint64_t round = 0, seed = 3; round < 1000; round++) {
        const struct nodino position = set_up(history, &seed, 12);
        if (gaps(&position) > 13)
            continue;

        const enum side mover = nodino_turn(&position);
        const enum proof truth = naive_proof(position, mover);
        /* Each search is cut short somewhere else, and builds on what the last one left. */
        for (uint64_t nodes = 1; nodes < 1000000; nodes += 1 + nodes / 2) {
            const struct search_limits limits = {.nodes = nodes, .seed = round};
            const struct search_result result = engine->search(memory, history, &limits);

            seen[result.proof]++;
            if (result.proof == PROOF_NONE)
                continue;
            CHECK_INT(result.proof, truth);
            CHECK_INT(naive_proof(after(position, result.move), mover), truth);
            break;
        }
        CHECK_INT(engine->search(memory, history, &no_limits).proof, truth);
    }
    CHECK(seen[PROOF_WIN] > 20 && seen[PROOF_LOSS] > 20 && seen[PROOF_DRAW] > 20);
    engine->destroy(memory);
}

/* The prover alone, paused every so many nodes. *move is as for nodino_prove. */
static enum proof prove(struct searcher *searcher, const struct nodino *position, uint64_t slice,
                        game_move *move)
{
    const struct state state = nodino_state_of(&searcher->patterns, position);
    struct budget budget = budget_of(&no_limits, 1000);
    struct prover prover = {&searcher->patterns, searcher->network, &searcher->proofs, &budget, 0};
    enum proof proof = PROOF_NONE;
    struct evaluation root;

    nodino_evaluate(searcher->network, &state, &root);
    for (; proof == PROOF_NONE; slice += slice / 2) {
        prover.pause = budget.nodes + slice;
        proof = nodino_prove(&prover, &root, slice % 2, move);
    }
    return proof;
}

/* It forgets so often that the proofs's ages start again. */
TEST(nodino_engine_prover_finds_the_truth_and_keeps_a_favourite_that_draws)
{
    struct history *history = games_after(&nodino_game, "-");
    struct searcher *searcher = engine->create();
    int seen[PROOF_DRAW + 1] = {0};

    for (uint64_t seed = 6; seen[PROOF_WIN] + seen[PROOF_LOSS] + seen[PROOF_DRAW] < 400;) {
        const struct nodino position = set_up(history, &seed, 12);
        const enum side mover = nodino_turn(&position);
        if (gaps(&position) > 13 || naive_wins(position, mover, 1))
            continue;

        const game_move favourite = games_random_move(history, &seed);
        game_move move = favourite;
        engine->forget(searcher);

        const enum proof proof = prove(searcher, &position, 2 + seed % 50, &move);
        CHECK_INT(proof, naive_proof(position, mover));
        CHECK_INT(naive_proof(after(position, move), mover), proof);
        if (proof != PROOF_WIN && naive_proof(after(position, favourite), mover) == proof)
            CHECK_INT(move, favourite);
        seen[proof]++;
    }
    CHECK(seen[PROOF_WIN] > 20 && seen[PROOF_LOSS] > 20 && seen[PROOF_DRAW] > 20);
    engine->destroy(searcher);
}

TEST(nodino_engine_proves_a_long_draw_after_an_only_move)
{
    const struct history *history = games_after(
        &nodino_game, "62 29 92 21 12 24 48 81 17 76 61 18 85 57 78 86 69 91 13 34 41 15 56 68 82 "
                      "28 89 96 66 64 43 31 19 98 84 46 63 33 37 73 36 77 74 49 97 79 95 54 45 59 "
                      "94 42 27 22 26 35 52 23 38 83 39");
    void *memory = engine->create();

    CHECK_INT(engine->search(memory, history, &no_limits).proof, PROOF_DRAW);
    engine->destroy(memory);
}

TEST(nodino_engine_solves_exactly)
{
    enum {
        TURNS = 4
    };
    struct history *history = games_after(&nodino_game, "-");
    void *memory = engine->create();
    int seen[TURNS + 1] = {0};

    for (uint64_t round = 0, seed = 4; round < 400; round++) {
        const struct nodino position = set_up(history, &seed, 10);
        const enum side mover = nodino_turn(&position);
        const int most = gaps(&position) > 22 ? TURNS - 1 : TURNS;
        game_move move = 0;
        const int turns = engine->solve(memory, history_position(history), most, &no_limits, &move);

        CHECK(turns >= 0 && turns <= most);
        seen[turns]++;
        if (turns > 0)
            CHECK(naive_wins(after(position, move), mover, 2 * turns - 2));
        if (turns != 1)
            CHECK(!naive_wins(position, mover, turns ? 2 * turns - 3 : 2 * most - 1));
    }
    for (int turns = 0; turns <= TURNS; turns++)
        CHECK(seen[turns] > 0);
    engine->destroy(memory);
}

TEST(nodino_engine_stops_at_once)
{
    const struct history *history = games_after(&nodino_game, NODINO_FREE_MOVE);
    const struct search_limits limits = {.should_stop = stop_at_once};
    void *memory = engine->create();
    game_move move = 0;

    CHECK_INT(engine->search(memory, history, &limits).nodes, 0);
    CHECK_INT(engine->solve(memory, history_position(history), 30, &limits, &move), -1);
    engine->destroy(memory);
}

TEST(nodino_engine_repeats_itself_after_forgetting)
{
    struct history *history = games_after(&nodino_game, "-");
    void *used = engine->create();

    for (uint64_t round = 0, seed = 5; round < 10; round++) {
        const struct search_limits limits = {.nodes = 20000, .seed = round};
        void *fresh = engine->create();

        set_up(history, &seed, 60);
        engine->search(used, history, &(struct search_limits){.nodes = 30000});
        engine->forget(used);

        const struct search_result want = engine->search(fresh, history, &limits);
        const struct search_result got = engine->search(used, history, &limits);
        CHECK(got.move == want.move && got.chance == want.chance && got.proof == want.proof);
        CHECK(got.depth == want.depth && got.nodes == want.nodes);
        for (int level = 1; level <= WHOLE_STEPS; level++)
            CHECK_INT(engine->practise(used, history, level, &limits),
                      engine->practise(fresh, history, level, &limits));
        engine->destroy(fresh);
    }
    engine->destroy(used);
}

/* The moves of a game in which the engine plays both sides at one level. */
static const char *self_play(void *memory, int level, uint64_t seed)
{
    struct history *history = games_after(&nodino_game, "-");
    const struct search_limits limits = {.nodes = 500, .seed = seed};

    engine->forget(memory);
    while (history_outcome(history).ending == ENDING_NONE) {
        const game_move move = engine_play(engine, memory, history, level, &limits).move;
        CHECK_INT(history_play(history, move), REFUSAL_NONE);
    }
    return games_played(history);
}

TEST(nodino_engine_varies_its_games_with_the_seed)
{
    void *memory = engine->create();

    for (int level = LEVEL_WEAKEST; level <= LEVEL_STRONGEST; level += 5) {
        test_note("level %d", level);
        CHECK_TEXT(self_play(memory, level, 1), self_play(memory, level, 1));
        CHECK(strcmp(self_play(memory, level, 1), self_play(memory, level, 2)) != 0);
    }
    engine->destroy(memory);
}

TEST(nodino_level_2_sometimes_overlooks_that_a_move_hands_over_the_game)
{
    struct history *history = games_after(&nodino_game, "-");
    void *memory = engine->create();
    int avoidable = 0, overlooked = 0;

    for (uint64_t round = 0, seed = 2; round < 600; round++) {
        const struct nodino position = set_up(history, &seed, 6);
        const enum side waiter = side_opponent(nodino_turn(&position));
        const struct search_limits limits = {.seed = round};

        if (naive_wins(position, waiter, 2))
            continue;
        avoidable++;
        overlooked +=
            naive_wins(after(position, engine->practise(memory, history, 2, &limits)), waiter, 1);
    }
    CHECK(overlooked > 0 && overlooked < avoidable / 3);
    engine->destroy(memory);
}
