/* Guards on the Bollox engine's strength, and on its fitter. */
#include "games/bollox/kit.h"
#include "support/games.h"
#include "support/guards.h"
#include "support/test.h"

/*
 * Any change to the search or the weights changes this number. If that was meant, measure the
 * engine as docs/developers/engines.md says, and run `make fit` if the change is to alpha-beta.
 */
TEST(bollox_engine_signature_is_unchanged)
{
    static const char *const games[] = {
        "-",
        "f5 e5 g6 e4",
        BOLLOX_CLASSIC,
        (BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE),
    };
    static const char *const for_the_prover = "f5 a1 g6 k10";

    CHECK_INT(guards_signature(&bollox_engine, games, COUNT(games), 10), 81220);
    CHECK_INT(guards_signature(&bollox_engine, &for_the_prover, 1, 20), 60581);
}

TEST(bollox_engine_levels_each_beat_the_one_below)
{
    for (int level = LEVEL_WEAKEST + LEVEL_WHOLE; level <= LEVEL_STRONGEST; level += LEVEL_WHOLE)
        CHECK(guards_match(&bollox_engine, level, level < LEVEL_STRONGEST ? 12 : 6, 2000) >= 65);
}

TEST_EACH(bollox_engine_quiet_position_gets_a_good_move, "tests/games/bollox_quiet.txt")
{
    guards_check_quiet(&bollox_engine, item, 4);
}

TEST(bollox_fit_follows_from_its_seed_and_resumes)
{
    guards_check_fit(&bollox_game, 10000);
}
