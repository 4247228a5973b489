/* The engines, the tips and the review, from positions that no game need ever reach. */
#include "coach/review.h"
#include "core/setups.h"
#include "games/bollox/kit.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

enum {
    LONGEST_PROOF = 6, /* turns: more than the searches here can see */
};

/* Black would make five at f7, but for the ban. */
#define BANNED_FIVE "5/6/7/8/9/1wbbbb4/9/8/7/6/5 b f7"

static const struct search_limits unlimited = {0};

static struct history *random_start(const struct game *game, uint64_t *seed)
{
    const union position position = setups_ongoing(game, seed);

    return setups_history(setups_text(game, &position));
}

static game_move move_at(const struct engine *engine, void *memory, const struct history *history,
                         int level, uint64_t seed)
{
    const struct search_limits limits = {.nodes = 300, .seed = seed};

    return engine_play(engine, memory, history, level, &limits).move;
}

TEST(every_level_plays_legally_from_set_up_positions)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct engine *engine = kit_tutor_of(game_at(g))->engine;
        void *memory = engine->create();

        for (uint64_t number = 0, seed = 1; number < 150; number++) {
            struct history *history = random_start(game_at(g), &seed);

            for (int level = LEVEL_WEAKEST; level <= LEVEL_STRONGEST; level += LEVEL_WHOLE) {
                CHECK_INT(history_play(history, move_at(engine, memory, history, level, number)),
                          REFUSAL_NONE);
                history_undo(history);
            }
        }
        engine->destroy(memory);
    }
}

TEST(the_solvers_agree_with_exhaustive_search_from_set_up_positions)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct game *game = game_at(g);
        const struct engine *engine = kit_tutor_of(game)->engine;
        const int horizon = game == &bollox_game ? 2 : 3;
        void *memory = engine->create();
        unsigned answers = 0;

        for (uint64_t number = 0, seed = 2; number < (game == &bollox_game ? 150 : 1500);
             number++) {
            union position position = setups_any(game, &seed);
            game_move move = 0;

            test_note("%s", setups_text(game, &position));

            const int turns = engine->solve(memory, &position, horizon, &unlimited, &move);
            answers |= 1U << turns;
            CHECK(!exhaust_wins(game, &position, turns ? turns - 1 : horizon));
            if (turns == 0)
                continue;
            CHECK_INT(game->check(&position, move), REFUSAL_NONE);
            game->play(&position, move);
            CHECK(exhaust_loses(game, &position, turns - 1));
        }
        CHECK_INT(answers, (2U << horizon) - 1);
        engine->destroy(memory);
    }
}

static void check_proof(const struct game *game, const union position *position,
                        struct search_result result)
{
    union position after = *position;

    game->play(&after, result.move);
    if (result.proof == PROOF_WIN) {
        CHECK(exhaust_loses(game, &after, LONGEST_PROOF));
    } else if (result.proof == PROOF_LOSS) {
        CHECK(exhaust_loses(game, position, LONGEST_PROOF));
    } else if (result.proof == PROOF_DRAW) {
        CHECK(!exhaust_wins(game, position, 3));
        CHECK(!exhaust_wins(game, &after, 3));
    }
}

TEST(proofs_from_set_up_positions_agree_with_exhaustive_search)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct engine *engine = kit_tutor_of(game_at(g))->engine;
        const struct search_limits limits = {.nodes = 1000, .depth = 4};
        void *memory = engine->create();
        unsigned proofs = 0;

        exhaust_take_suggestions(game_at(g));
        for (uint64_t number = 0, seed = 3; number < 300; number++) {
            const struct history *history = random_start(game_at(g), &seed);
            const struct search_result result = engine->search(memory, history, &limits);

            check_proof(game_at(g), history_position(history), result);
            proofs |= 1U << result.proof;
        }
        CHECK_INT(proofs, (2U << PROOF_DRAW) - 1);
        engine->destroy(memory);
    }
}

TEST(a_five_on_the_banned_cell_of_a_set_up_position_is_no_win)
{
    const struct history *history = setups_history(BANNED_FIVE);
    void *memory = bollox_engine.create();
    game_move move = 0;

    CHECK_INT(bollox_engine.solve(memory, history_position(history), 1, &unlimited, &move), 0);
    CHECK(move_at(&bollox_engine, memory, history, LEVEL_STRONGEST, 0) != bollox_cell(5, 7));
    bollox_engine.destroy(memory);
}

TEST(the_review_of_a_set_up_position_that_is_won_credits_the_winner_whoever_is_to_move)
{
    static const char *const won[] = {
        "bbbbb/6/7/8/9/10/9/8/7/6/5 b -",
        "bbbbb/6/7/8/9/10/9/8/7/6/5 w -",
        "xxx6/xxx6/xxx6/9/9/9/9/9/9 x -",
        "xxx6/xxx6/xxx6/9/9/9/9/9/9 o -",
    };

    for (size_t i = 0; i < COUNT(won); i++) {
        const struct history *history = setups_history(won[i]);
        struct review review = {.plies = NULL};
        struct coach coach;

        coach_init(&coach, NULL);
        CHECK(review_begin(&review, history) && coach_start(&coach, history, job_review, &review));
        coach_wait(&coach);
        CHECK_INT(review_for(&review, 0, SIDE_FIRST).proof, PROOF_WIN);
        CHECK_INT(review_for(&review, 0, SIDE_SECOND).chance, 0);
        coach_free(&coach);
        review_free(&review);
    }
}
