/* Tips and reviews say only what is so. */
#include <string.h>

#include "coach/jobs.h"
#include "coach/review.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

/* One number for a reason, with a game's ideas after the kinds. */
static int number_of(struct reason reason)
{
    return (int)reason.kind + (reason.kind == REASON_IDEA ? reason.idea : 0);
}

static int reason_named(const char *name)
{
    static const struct {
        const char *name;
        struct reason reason;
    } names[] = {
        {"ESTIMATE", {REASON_ESTIMATE, 0}},
        {"WINS_NOW", {REASON_WINS_NOW, 0}},
        {"ONLY_DEFENCE", {REASON_ONLY_DEFENCE, 0}},
        {"TAKES_BOARD", {REASON_IDEA, NODINO_TAKES_BOARD}},
        {"BLOCKS_BOARD", {REASON_IDEA, NODINO_BLOCKS_BOARD}},
        {"GIVES_NO_BOARD", {REASON_IDEA, NODINO_GIVES_NO_BOARD}},
        {"AVOIDS_FREE_MOVE", {REASON_IDEA, NODINO_AVOIDS_FREE_MOVE}},
        {"MAKES_TWO", {REASON_IDEA, NODINO_MAKES_TWO}},
        {"BAN_STOPS_BLOCK", {REASON_IDEA, BOLLOX_BAN_STOPS_BLOCK}},
        {"STOPS_FIVE", {REASON_IDEA, BOLLOX_STOPS_FIVE}},
        {"MAKES_FOUR", {REASON_IDEA, BOLLOX_MAKES_FOUR}},
        {"CAPTURES", {REASON_IDEA, BOLLOX_CAPTURES}},
        {"STOPS_FOUR", {REASON_IDEA, BOLLOX_STOPS_FOUR}},
        {"SAVES_PAIR", {REASON_IDEA, BOLLOX_SAVES_PAIR}},
        {"MAKES_THREE", {REASON_IDEA, BOLLOX_MAKES_THREE}},
    };

    for (size_t i = 0; i < COUNT(names); i++)
        if (strcmp(name, names[i].name) == 0)
            return number_of(names[i].reason);
    test_fail(HERE, "unknown reason %s", name);
}

static int reason_for(const struct game *game, const char *moves, const char *text)
{
    const union position *position = history_position(games_after(game, moves));
    game_move move = 0;

    CHECK(game->parse(text, &move) == REFUSAL_NONE && game->check(position, move) == REFUSAL_NONE);
    return number_of(tutor_reason(kit_tutor_of(game), position, move));
}

TEST_EACH(reason, "tests/games/reasons.txt")
{
    const char *fields[4];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 4);
    const struct game *game = fields[1][0] <= '9' ? &nodino_game : &bollox_game;
    CHECK_INT(reason_for(game, fields[1], fields[2]), reason_named(fields[0]));
    if (strcmp(fields[3], "-") != 0)
        CHECK(reason_for(game, fields[1], fields[3]) != reason_named(fields[0]));
}

TEST(the_only_move_is_called_so_and_no_other)
{
    CHECK_INT(reason_for(&nodino_game,
                         games_case(&nodino_game, "hopeless-board-stays-open-until-full"), "83"),
              REASON_ONLY_MOVE);
    CHECK(reason_for(&nodino_game, games_case(&nodino_game, "three-drawn-boards-are-no-line"),
                     "55") != REASON_ONLY_MOVE);
}

static void run(const struct history *history, coach_job *job, void *data)
{
    struct coach coach;

    coach_init(&coach, kit_tutor_of, NULL);
    coach.seed = 1;
    coach.most_nodes = 20000;
    CHECK(coach_start(&coach, history, job, data));
    coach_wait(&coach);
    CHECK(coach_collect(&coach, job));
    coach_free(&coach);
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
    int seen[REASON_IDEA + 1] = {0};
    int lost = 0;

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
        run(history, job_tip, &tip);
        seen[tip.reason.kind]++;

        const bool is_claimed =
            tip.reason.kind >= REASON_WINS_NOW && tip.reason.kind <= REASON_WINS_BY_FORCE;
        const int turns = tip.turns > 0 ? tip.turns : 7;
        CHECK_INT(exhaust_wins(&nodino_game, history_position(history),
                               is_claimed ? tip.turns - (tip.turns > 0) : LONGEST_PUZZLE),
                  false);
        CHECK(!tip.is_lost || exhaust_loses(&nodino_game, history_position(history), 7));
        lost += tip.is_lost;
        CHECK_INT(history_play(history, tip.move), REFUSAL_NONE);
        CHECK(!is_claimed || exhaust_loses(&nodino_game, history_position(history), turns - 1));
    }
    CHECK(lost && seen[REASON_WINS_NOW] && seen[REASON_WINS_IN] && seen[REASON_WINS_BY_FORCE] &&
          seen[REASON_ESTIMATE]);
}

TEST(an_open_four_that_a_capture_breaks_is_not_called_a_win)
{
    struct tip tip;

    run(games_after(&bollox_game, "f5 d5 e5 c2 f4 h8 f6 i5"), job_tip, &tip);
    CHECK(tip.reason.kind != REASON_WINS_IN || tip.turns > 2);
    run(games_after(&bollox_game, "f5 a1 e5 c2 f4 k10 f6 k6"), job_tip, &tip);
    CHECK_INT(tip.reason.kind, REASON_WINS_IN);
    CHECK_INT(tip.turns, 2);
}

TEST(a_review_finds_the_missed_win_and_the_missed_block)
{
    const struct history *history = games_after(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 k6 k10 k8 f7");
    struct review review = {.positions = NULL};
    size_t plies[MOST_TURNING_POINTS];

    CHECK(review_begin(&review, history));
    run(history, job_review, &review);
    CHECK(review_is_complete(&review));
    CHECK_INT(review_verdict(&review, history, 10), VERDICT_BEST);
    CHECK_INT(review_for(&review, history, 8, SIDE_FIRST).proof, PROOF_WIN);
    CHECK_INT(review_for(&review, history, 8, SIDE_SECOND).proof, PROOF_LOSS);
    CHECK_INT(review.positions[8].best, bollox_cell(5, 7));
    CHECK_INT(review.positions[9].best, bollox_cell(5, 7));
    CHECK_INT(review.positions[0].proof, PROOF_NONE);
    CHECK(review_verdict(&review, history, 8) >= VERDICT_DOUBTFUL);
    CHECK(review_turning_points(&review, history, plies) > 0);
    review_free(&review);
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

        coach_init(&coach, kit_tutor_of, NULL);
        CHECK(coach_start(&coach, history, wait_to_be_cancelled, &move));
        coach_cancel(&coach);
        CHECK(!coach_collect(&coach, wait_to_be_cancelled));
        CHECK_INT(history_play(history, move), REFUSAL_NONE);
        coach_free(&coach);
    }
}
