/* What the engines share, and what they say of their proofs over UGI. */
#include "search/engine.h"
#include "support/shell.h"
#include "support/test.h"

static bool at_the_third_asking(void *asked)
{
    return ++*(int *)asked == 3;
}

static int nodes_allowed(struct budget budget)
{
    while (budget_spend(&budget))
        continue;
    CHECK(budget.is_spent && !budget_spend(&budget));
    return (int)budget.nodes;
}

TEST(engine_budget_ends_at_the_first_limit_and_stays_spent)
{
    int asked = 0;
    const struct search_limits limits = {
        .nodes = 13, .should_stop = at_the_third_asking, .context = &asked};

    CHECK_INT(nodes_allowed(budget_of(&limits, 10)), 13);
    asked = 0;
    CHECK_INT(nodes_allowed(budget_of(&limits, 4)), 8);
    CHECK_INT(asked, 3);
}

TEST(engine_chance_rises_with_the_score_and_is_never_certain)
{
    CHECK_INT(chance_of_score(0, 75), 500);
    CHECK_INT(chance_of_score(75, 75), 731);
    for (int score = 1; score < 1000; score++) {
        CHECK(chance_of_score(score, 75) >= chance_of_score(score - 1, 75));
        CHECK_INT(chance_of_score(score, 75) + chance_of_score(-score, 75), CHANCE_CERTAIN);
    }
    CHECK(chance_of_score(30000, 75) < CHANCE_CERTAIN);
}

/* The lines after the first, with no move. */
static const char *verdict_on(const char *game, const char *position)
{
    return shell_ok(test_format("printf 'position %s\\ngo nodes 100000\\n' | tavoliere engine %s | "
                                "sed '1d; s/^bestmove .*/bestmove/'",
                                position, game));
}

TEST(ugi_says_what_it_has_proved_before_its_move)
{
    CHECK_TEXT(verdict_on("bollox", "startpos moves f4 a1 f5 k10 f6 a5"),
               "info string proved win\nbestmove\n");
    CHECK_TEXT(verdict_on("bollox", "startpos moves f4 a1 f5 k10 f6 a5 f7"),
               "info string proved loss\nbestmove\n");
    CHECK_TEXT(verdict_on("nodino", "fen xoxxoooxx/xoxxoooxx/xoxxoooxx/xoxxoooxx/9/xoxxoooxx/"
                                    "xoxxoooxx/xoxxoooxx/xoxxoooxx x 5"),
               "info string proved draw\nbestmove\n");
    CHECK_TEXT(verdict_on("bollox", "startpos moves f5 f6"), "info string proved win\nbestmove\n");
    CHECK_TEXT(verdict_on("bollox", "startpos moves d2 f6"), "bestmove\n");
}
