/* The Bollox engine against the rules core, and against a search with no cleverness at all. */
#include "games/bollox/kit.h"
#include "search/engine.h"
#include "support/games.h"
#include "support/test.h"

/* Black has f4 to f7, open at both ends, and White is to move. */
#define OPEN_FOUR "f4 a1 f5 k10 f6 a5 f7"
/* The same, but White's h5 can close in f5-g5 against e5. */
#define BREAKABLE_FOUR "f4 e5 f5 k10 g5 a1 f6 a5 f7"
/* White has just blocked f3 to f6 at f7, and Black's h7 can close in f7-g7 against e7. */
#define CAPTURABLE_BLOCK "f3 f2 f4 g7 e7 a1 f5 k10 f6 f7"
/* White has d3 to d6, open at both ends. */
#define WHITE_FOUR "h3 d3 h10 d4 k8 d5 h6 d6 "

static const struct engine *const engine = &bollox_engine;
static const struct search_limits unlimited = {0};

static bool at_once(void *context)
{
    (void)context;
    return true;
}

static bool after_a_while(void *questions_left)
{
    return --*(int *)questions_left < 0;
}

static struct bollox after(struct bollox position, game_move move)
{
    bollox_play(&position, move);
    return position;
}

static bool naive_wins(const struct bollox *position, int turns);

/* Whether the side to move has lost, or will within so many of the opponent's turns. */
static bool naive_loses(const struct bollox *position, int turns)
{
    game_move moves[GAME_MAX_MOVES];

    if (turns == 0 || bollox_outcome(position).ending != ENDING_NONE)
        return bollox_outcome(position).ending == ENDING_LINE;
    for (size_t i = bollox_moves(position, moves); i-- > 0;) {
        const struct bollox next = after(*position, moves[i]);

        if (!naive_wins(&next, turns))
            return false;
    }
    return true;
}

static bool naive_wins(const struct bollox *position, int turns)
{
    game_move moves[GAME_MAX_MOVES];

    for (size_t i = bollox_moves(position, moves); i-- > 0;) {
        const struct bollox next = after(*position, moves[i]);

        if (naive_loses(&next, turns - 1))
            return true;
    }
    return false;
}

static const struct bollox *position_of(const struct history *history)
{
    return &history_position(history)->bollox;
}

static bool is_over(const struct history *history)
{
    return history_outcome(history).ending != ENDING_NONE;
}

/* A random game of that length, or a little less, in which nobody has made five. */
static struct history *unfinished_game(uint64_t *seed, size_t length)
{
    struct history *history = games_after(&bollox_game, "-");

    for (int refused = 0; history_length(history) < length && refused < 20;) {
        history_play(history, games_random_move(history, seed));
        if (is_over(history)) {
            history_undo(history);
            refused++;
        }
    }
    test_note("%s", games_played(history));
    return history;
}

/* A game that leaves few stones in hand, and in which the mover has no five to make. */
static struct history *endgame(uint64_t *seed, int stones_left)
{
    struct history *history = games_after(&bollox_game, "-");

    for (int refused = 0; bollox_hand(position_of(history), SIDE_FIRST) > stones_left ||
                          bollox_hand(position_of(history), SIDE_SECOND) > stones_left + 2;) {
        history_play(history, games_random_move(history, seed));
        if (!is_over(history) && !naive_wins(position_of(history), 1))
            continue;
        history_undo(history);
        if (++refused % 16 == 0)
            for (uint32_t back = test_random(seed, 6); back > 0; back--)
                history_undo(history);
    }
    test_note("%s", games_played(history));
    return history;
}

static game_move move_at(void *memory, const struct history *history, int level,
                         const struct search_limits *limits)
{
    return engine_play(engine, memory, history, level, limits).move;
}

static const char *notation_of(game_move move)
{
    char text[GAME_MOVE_SIZE];

    bollox_format(move, text);
    return test_format("%s", text);
}

static void check_wins_in_one(const struct bollox *position, game_move move)
{
    const struct bollox next = after(*position, move);

    if (naive_wins(position, 1))
        CHECK_INT(bollox_outcome(&next).ending, ENDING_LINE);
    else if (naive_wins(&next, 1))
        CHECK(naive_loses(position, 1));
}

TEST(bollox_engine_plays_legally_and_minds_wins_in_one)
{
    void *memory = engine->create();
    uint64_t seed = 1;

    for (size_t round = 0; round < 160; round++) {
        const struct history *history = unfinished_game(&seed, round / 2);
        const struct search_limits limits = {
            .nodes = 1 + round,
            .seed = round,
            .should_stop = round % 4 ? at_once : NULL,
        };

        for (int level = LEVEL_WEAKEST; level <= LEVEL_STRONGEST; level += LEVEL_WHOLE) {
            const game_move move = move_at(memory, history, level, &limits);

            CHECK_INT(bollox_check(position_of(history), move), REFUSAL_NONE);
            if (level >= 30)
                check_wins_in_one(position_of(history), move);
        }
    }
    engine->destroy(memory);
}

/* Returns the answer, having checked it. */
static int check_solution(void *memory, const struct history *history, int turns)
{
    const struct bollox *position = position_of(history);
    game_move move = 0;
    const int answer = engine->solve(memory, history_position(history), turns, &unlimited, &move);
    const struct bollox next = after(*position, move);
    int fewest = 1;

    while (fewest <= turns && !naive_wins(position, fewest))
        fewest++;
    CHECK_INT(answer, fewest <= turns ? fewest : 0);
    CHECK_INT(bollox_check(position, move), REFUSAL_NONE);
    CHECK(answer == 0 || naive_loses(&next, answer - 1));
    return answer;
}

TEST(bollox_engine_solves_as_a_naive_search_does)
{
    void *memory = engine->create();
    int answers[5] = {0};
    uint64_t seed = 2;

    for (size_t round = 0; round < 40; round++)
        answers[check_solution(memory, unfinished_game(&seed, 20 + round), 2)]++;
    for (int round = 0; round < 40; round++)
        answers[check_solution(memory, endgame(&seed, 1 + round % 4), round < 12 ? 4 : 3)]++;
    CHECK(answers[0] && answers[1] && answers[2] && answers[3]);
    engine->destroy(memory);
}

/* Four turns are enough to see the end of nearly every such game, and of all the proofs here. */
TEST(bollox_engine_proves_only_what_a_naive_search_confirms)
{
    const struct search_limits limits = {.depth = 4};
    void *memory = engine->create();
    int proofs[PROOF_DRAW + 1] = {0};
    uint64_t seed = 3;

    for (int round = 0; round < 150; round++) {
        const struct history *history = endgame(&seed, 1 + round % 3);
        const struct bollox *position = position_of(history);
        const struct search_result result = engine->search(memory, history, &limits);
        const struct bollox next = after(*position, result.move);

        proofs[result.proof]++;
        if (result.proof == PROOF_WIN)
            CHECK(naive_loses(&next, 2) || naive_loses(&next, 4));
        if (result.proof == PROOF_LOSS)
            CHECK(naive_loses(position, 2) || naive_loses(position, 4));
        if (result.proof == PROOF_DRAW)
            CHECK(!naive_wins(position, 3) && !naive_wins(&next, 3));
    }
    CHECK(proofs[PROOF_WIN] && proofs[PROOF_LOSS] && proofs[PROOF_DRAW]);
    engine->destroy(memory);
}

TEST(bollox_engine_knows_that_a_capture_breaks_an_open_four)
{
    const struct search_limits limits = {.nodes = 2000};
    void *memory = engine->create();
    struct history *history = games_after(&bollox_game, BREAKABLE_FOUR);
    game_move move = 0;

    CHECK_INT(engine->search(memory, games_after(&bollox_game, OPEN_FOUR), &limits).proof,
              PROOF_LOSS);
    for (int level = 30; level <= LEVEL_STRONGEST; level += 5)
        CHECK_TEXT(notation_of(move_at(memory, history, level, &limits)), "h5xf5");
    history_undo(history);
    CHECK_INT(engine->solve(memory, history_position(history), 2, &unlimited, &move), 0);
    engine->destroy(memory);
}

TEST(bollox_engine_captures_a_block_so_that_the_ban_wins)
{
    const struct search_limits limits = {.nodes = 2000};
    void *memory = engine->create();
    const struct history *history = games_after(&bollox_game, CAPTURABLE_BLOCK);
    const struct search_result result = engine->search(memory, history, &limits);
    game_move move = 0;

    CHECK_TEXT(notation_of(result.move), "h7xf7");
    CHECK_INT(result.proof, PROOF_WIN);
    CHECK_INT(result.chance, CHANCE_CERTAIN);
    CHECK_INT(engine->solve(memory, history_position(history), 4, &unlimited, &move), 2);
    CHECK_TEXT(notation_of(move), "h7xf7");
    engine->destroy(memory);
}

TEST(bollox_engine_escapes_a_loss_by_the_third_repetition)
{
    const struct search_limits limits = {.nodes = 2000};
    struct history *history =
        games_after(&bollox_game, WHITE_FOUR BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE);
    void *memory = engine->create();

    CHECK_INT(engine->search(memory, history, &limits).proof, PROOF_LOSS);
    games_play(history, BOLLOX_CYCLE);

    const struct search_result result = engine->search(memory, history, &limits);

    CHECK_TEXT(notation_of(result.move), "b4xb3");
    CHECK_INT(result.chance, CHANCE_CERTAIN / 2);
    engine->destroy(memory);
}

TEST(bollox_engine_repeats_itself_after_forgetting)
{
    const struct search_limits limits = {.nodes = 5000, .seed = 7};
    const struct history *history = games_after(&bollox_game, BOLLOX_CLASSIC);
    void *memory = engine->create();
    const struct search_result first = engine->search(memory, history, &limits);

    engine->search(memory, games_after(&bollox_game, BOLLOX_CLASSIC " e5xe6"), &limits);
    engine->forget(memory);

    const struct search_result second = engine->search(memory, history, &limits);

    CHECK_INT(second.move, first.move);
    CHECK_INT(second.chance, first.chance);
    CHECK_INT(second.depth, first.depth);
    CHECK_INT(second.nodes, first.nodes);
    CHECK(first.nodes <= limits.nodes);
    engine->destroy(memory);
}

TEST(bollox_engine_varies_with_the_seed_at_every_level)
{
    const struct history *history = games_after(&bollox_game, "-");
    void *memory = engine->create();

    for (int level = LEVEL_WEAKEST; level <= LEVEL_STRONGEST; level += LEVEL_WHOLE) {
        struct search_limits limits = {.depth = 2};
        const game_move first = move_at(memory, history, level, &limits);

        do
            CHECK(++limits.seed < 12);
        while (move_at(memory, history, level, &limits) == first);
    }
    engine->destroy(memory);
}

TEST(bollox_engine_stops_when_told)
{
    const struct history *history = games_after(&bollox_game, "f5 f6 e5");
    int questions_left = 3;
    const struct search_limits soon = {.should_stop = after_a_while, .context = &questions_left};
    const struct search_limits now = {.should_stop = at_once};
    void *memory = engine->create();
    game_move move = 0;

    CHECK_INT(engine->search(memory, history, &now).nodes, 0);
    CHECK_INT(engine->search(memory, history, &soon).proof, PROOF_NONE);
    CHECK_INT(questions_left, -1);
    CHECK_INT(engine->solve(memory, history_position(history), 9, &now, &move), -1);
    CHECK_INT(bollox_check(position_of(history), move), REFUSAL_NONE);
    engine->destroy(memory);
}
