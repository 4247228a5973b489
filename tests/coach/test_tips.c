/* A tip says only what is so, and the urgent thing first. */
#include <string.h>

#include "board/words.h"
#include "coach/analysis.h"
#include "coach/tip.h"
#include "core/setups.h"
#include "support/coaching.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

enum {
    NODES = 10000,
};

static const char *words_of(const struct history *history, const struct tip *tip)
{
    const struct names names = words_side_names(history_game(history));

    return test_format("%s", tip_words(history, tip, &names).text);
}

static const char *tip_in(const struct history *history)
{
    struct tip tip;

    coaching_run(history, NODES, job_tip, &tip);
    return words_of(history, &tip);
}

static const char *bollox_tip(const char *moves)
{
    return tip_in(games_after(&bollox_game, moves));
}

TEST(a_tip_names_the_threat_before_the_move)
{
    CHECK_TEXT(bollox_tip("f3 f2 f4 a3 f5 k10 f6"),
               "Black threatens five at f7. Tip: play f7. It blocks Black's four.");
    CHECK_HAS(bollox_tip("f4 e4 f5 e6 f6"), "Black has an open three, f4 f5 f6. Tip: play ");
    CHECK_HAS(tip_in(setups_history("ooo6/ooo6/oo7/9/9/9/9/9/9 x 5")),
              "O threatens to win the game in board 3. Tip: play ");
    CHECK_LACKS(bollox_tip("f3 f2 f4 a3 f5"), "Black has");
    CHECK_LACKS(tip_in(setups_history("ooo6/ooo6/oo7/9/oxo6/9/9/9/9 x 5")), "threatens to win the");
}

TEST(a_tip_that_wins_still_names_the_threat_unless_it_wins_at_once)
{
    CHECK_TEXT(tip_in(setups_history("wwww1/6/7/8/9/wbbbb5/9/8/7/6/5 b -")),
               "Tip: play f6. It wins the game.");
    CHECK_TEXT(tip_in(setups_history("wwww1/4b1/4b2/4b3/9/10/9/8/7/6/5 b -")),
               "White threatens five at a5. Tip: play a5. It blocks White's four.");
    CHECK_HAS(tip_in(setups_history("1www1/6/7/8/9/3bbb4/9/8/7/6/5 b -")),
              "It makes a four that is open at both ends. You win in 2 moves.");
}

TEST(a_tip_in_a_lost_game_still_gives_its_reason)
{
    CHECK_HAS(bollox_tip("f3 f2 f4 a1 f5 a3 d6 a5 e6 k10 f6"),
              "Tip: play f7. It blocks Black's four. Black has a forced win");
}

TEST(a_tip_with_no_reason_has_no_filler)
{
    CHECK_INT(strlen(tip_in(games_after(&nodino_game, "55"))), strlen("Tip: play 51."));
    CHECK_LACKS(tip_in(setups_history("9/9/oo7/9/9/9/9/9/9 x 5")), "no board to win");
}

TEST(a_tip_says_when_the_obvious_cell_is_banned)
{
    CHECK_HAS(bollox_tip("f5 d5 e5 h6 f4 c7 f6 g5xf5"), "f5 is banned for this move. Tip: play");
    CHECK_LACKS(bollox_tip("h5 f5 a1 g5 e5xf5"), "banned");
}

TEST(in_a_lost_position_the_coachs_moves_are_the_most_stubborn)
{
    const struct history *history = games_after(&bollox_game, "f3 a1 f4 a3 f5 a5 f6");
    static struct analysis analysis;

    coaching_run(history, NODES, job_analysis, &analysis);
    CHECK_TEXT(words_move(&bollox_game, analysis.candidates[0].worth.best).text, "f2");
    CHECK_TEXT(words_move(&bollox_game, analysis.candidates[1].worth.best).text, "f7");
    CHECK_HAS(tip_in(history), "Tip: play f2.");
}

TEST(the_only_move_and_the_only_defence_are_called_so_and_no_other)
{
    CHECK_HAS(tip_in(games_after(&nodino_game,
                                 games_case(&nodino_game, "hopeless-board-stays-open-until-full"))),
              "It is the only move.");
    CHECK_HAS(tip_in(setups_history("ooo6/ooo6/oo7/9/4xoxox/9/9/9/9 x 5")),
              "Tip: play 54. Any other move lets O win at once.");
    CHECK_LACKS(tip_in(setups_history("ooo6/ooo6/oo7/9/5oxox/9/9/9/9 x 5")), "Any other move");
}

static struct search_result keep_repeating(void *memory, const struct history *history,
                                           const struct search_limits *limits)
{
    (void)memory, (void)limits;
    return (struct search_result){.move = history_move(history, history_length(history) - 6)};
}

static void job_repeating_tip(struct coach *coach, void *data)
{
    const struct engine *real = coach->engine;
    struct engine repeating = *real;

    repeating.search = keep_repeating;
    coach->engine = &repeating;
    job_tip(coach, data);
    coach->engine = real;
}

TEST(a_tip_warns_of_a_repetition)
{
    struct history *history = games_after(&bollox_game, BOLLOX_REPEATED);
    struct tip tip;

    history_undo(history);
    coaching_run(history, NODES, job_repeating_tip, &tip);
    CHECK_HAS(words_of(history, &tip), "Careful: it draws by repetition.");
    history_undo(history);
    coaching_run(history, NODES, job_repeating_tip, &tip);
    CHECK_HAS(words_of(history, &tip), "Careful: Black can then draw by repetition.");
    history_undo(history);
    coaching_run(history, NODES, job_repeating_tip, &tip);
    CHECK_LACKS(words_of(history, &tip), "repetition");
}

static int empty_cells(const struct nodino *position)
{
    int count = 0;

    for (int cell = 0; cell < NODINO_BOARDS * NODINO_CELLS; cell++)
        count += !(nodino_closed(position) >> cell / 9 & 1) &&
                 nodino_mark(position, cell / 9, cell % 9) == SIDE_NONE;
    return count;
}

TEST(a_tip_claims_a_win_only_where_exhaustive_search_finds_it)
{
    int seen[PROOF_DRAW + 1] = {0};
    int quick_wins = 0;

    exhaust_take_suggestions(&nodino_game);
    for (uint64_t number = 0; number < 300; number++) {
        struct history *history = games_after(&nodino_game, "-");
        uint64_t seed = number;
        struct tip tip;

        while (history_outcome(history).ending == ENDING_NONE &&
               empty_cells(&history_position(history)->nodino) > 13)
            games_play_randomly(history, &seed, history_length(history) + 1);
        if (history_outcome(history).ending != ENDING_NONE)
            continue;
        coaching_run(history, NODES, job_tip, &tip);
        seen[tip.proof]++;
        quick_wins += tip.turns > 0;

        const bool is_claimed = tip.proof == PROOF_WIN;
        const int turns = tip.turns > 0 ? tip.turns : 7;
        CHECK_INT(exhaust_wins(&nodino_game, history_position(history),
                               is_claimed ? tip.turns - (tip.turns > 0) : LONGEST_QUICK_WIN),
                  false);
        CHECK(tip.proof != PROOF_LOSS || exhaust_loses(&nodino_game, history_position(history), 7));
        CHECK_INT(history_play(history, tip.move), REFUSAL_NONE);
        CHECK(!is_claimed || exhaust_loses(&nodino_game, history_position(history), turns - 1));
    }
    CHECK(seen[PROOF_LOSS] && seen[PROOF_DRAW] && quick_wins && seen[PROOF_WIN] > quick_wins);
}

TEST(an_open_four_that_a_capture_breaks_is_not_called_a_win)
{
    CHECK_LACKS(bollox_tip("f5 d5 e5 c2 f4 h8 f6 i5"), "You win in 2");
    CHECK_HAS(bollox_tip("f5 a1 e5 c2 f4 k10 f6 k6"), "You win in 2");
}

static void wait_to_be_cancelled(struct coach *coach, void *data)
{
    const struct search_limits limits = coach_limits(coach, 0);

    *(game_move *)data = coach->engine->search(coach->memory, &coach->history, &limits).move;
}

TEST(an_endless_search_is_cancelled)
{
    for (size_t g = 0; game_at(g); g++) {
        struct history *history = games_after(game_at(g), g ? "f5 e5" : "55 51");
        struct coach coach;
        game_move move = 0;

        coach_init(&coach, NULL);
        CHECK(coach_start(&coach, history, wait_to_be_cancelled, &move));
        coach_cancel(&coach);
        CHECK(!coach_collect(&coach, wait_to_be_cancelled));
        CHECK_INT(history_play(history, move), REFUSAL_NONE);
        coach_free(&coach);
    }
}
