/* A review says only what is so, and agrees with the tips. */
#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "coach/tip.h"
#include "study/review_words.h"
#include "support/coaching.h"
#include "support/games.h"
#include "support/test.h"

enum {
    NODES = 3000,
};

static const struct review *reviewed(const struct history *history, uint64_t nodes)
{
    static struct review review;

    CHECK(review_begin(&review, history));
    coaching_run(history, nodes, job_review, &review);
    CHECK(review_is_complete(&review));
    CHECK_INT(review_percent_done(&review), 100);
    return &review;
}

TEST(a_review_finds_the_missed_win_and_the_missed_block)
{
    const struct review *review =
        reviewed(games_after(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 k6 k10 k8 f7"), NODES);

    CHECK_INT(review->plies[10].verdict, VERDICT_BEST);
    CHECK_INT(review_for(review, 8, SIDE_FIRST).proof, PROOF_WIN);
    CHECK_INT(review_for(review, 8, SIDE_SECOND).proof, PROOF_LOSS);
    CHECK_INT(review->plies[0].before.proof, PROOF_NONE);
    for (size_t ply = 7; ply <= 9; ply++) {
        CHECK(review_faults(review, ply));
        CHECK_INT(review->plies[ply].critique.better.moves[0], bollox_cell(5, 7));
        CHECK_TEXT(finding_idea(&review->plies[ply].critique.finding)->name, "four");
    }
    CHECK_INT(review_losing_move(review), 9);
}

TEST(a_proved_loss_is_a_mistake_only_from_a_living_game)
{
    const struct appraisal lost = {0, PROOF_LOSS, 0};

    CHECK_INT(critique_loss((struct appraisal){.chance = LOST_CHANCE}, lost), MISTAKE_LOSS);
    CHECK_INT(critique_loss((struct appraisal){.chance = 20}, lost), 20);
    CHECK_INT(critique_loss(appraisal_reversed(lost), (struct appraisal){.chance = 990}), 10);
    CHECK_INT(critique_loss(lost, lost), 0);
}

TEST(no_move_is_good_in_a_lost_position)
{
    const struct review *review = reviewed(games_after(&bollox_game, BOLLOX_BLACK_WINS), NODES);

    CHECK_INT(review->plies[7].before.proof, PROOF_LOSS);
    CHECK_INT(review->plies[7].verdict, VERDICT_TOO_LATE);
}

TEST(no_move_is_good_that_leaves_the_game_as_good_as_lost)
{
    const struct review *review = reviewed(
        games_after(&bollox_game, "g4 e4 g6 g5 h6 e5 e6 f6 h5 i6xh6 e3xe5 f3xh5 f5 h7xg6 a1"),
        8 * NODES);
    int faded = 0;

    for (const struct reviewed *at = review->plies; at + 1 < review->plies + review->count; at++) {
        CHECK(at->verdict != VERDICT_GOOD || at->after.chance >= LOST_CHANCE);
        faded += at->verdict == VERDICT_TOO_LATE && at->before.chance >= LOST_CHANCE;
    }
    CHECK(faded > 0);
}

TEST(the_turning_points_hold_the_losing_move_even_if_three_were_worse)
{
    static const int losses[] = {500, 600, 0, 700, 200, 0, 90, 0, 0};
    struct reviewed plies[COUNT(losses)] = {{.loss = 0}};
    const struct review review = {.plies = plies, .count = COUNT(plies)};
    size_t found[MOST_TURNING_POINTS];

    for (size_t ply = 0; ply < COUNT(plies); ply++)
        plies[ply] = (struct reviewed){.side = (enum side)(ply % 2),
                                       .loss = losses[ply],
                                       .verdict = losses[ply] ? VERDICT_DOUBTFUL : VERDICT_GOOD};
    CHECK_INT(review_turning_points(&review, found), 4);
    CHECK(found[0] == 0 && found[1] == 1 && found[2] == 3 && found[3] == 6);
    plies[8].before.chance = CHANCE_CERTAIN / 2; /* nobody lost */
    CHECK_INT(review_turning_points(&review, found), 3);
}

TEST(the_idea_to_work_on_is_the_one_that_cost_its_player_the_most)
{
    const struct fact *facts = kit_tutor_of(&bollox_game)->idea_table->facts;
    struct reviewed plies[] = {
        {SIDE_FIRST, .verdict = VERDICT_BLUNDER, .loss = 300, .critique.finding.fact = &facts[0]},
        {SIDE_SECOND, .verdict = VERDICT_BLUNDER, .loss = 900, .critique.finding.fact = &facts[0]},
        {SIDE_FIRST, .verdict = VERDICT_MISTAKE, .loss = 200, .critique.finding.fact = &facts[1]},
        {SIDE_SECOND, .verdict = VERDICT_GOOD},
        {SIDE_FIRST, .verdict = VERDICT_MISTAKE, .loss = 200, .critique.finding.fact = &facts[1]},
        {SIDE_SECOND, .verdict = VERDICT_BEST},
    };
    const struct review review = {.plies = plies, .count = COUNT(plies)};

    CHECK(facts[0].idea != facts[1].idea);
    CHECK(review_report(&review, SIDE_FIRST).idea == facts[1].idea);
    CHECK(review_report(&review, SIDE_SECOND).idea == facts[0].idea);
    CHECK_TEXT(reviews_tally(&review, SIDE_FIRST).text, "1 blunder, 2 mistakes");
}

TEST(italian_says_ed_before_a_cell_of_row_e)
{
    struct phrase list = phrase_of("d4");

    text_set_language(LANGUAGE_ITALIAN);
    words_list(&list, "e4", true, TEXT_LIST_AND);
    words_list(&list, "f4", true, TEXT_LIST_AND);
    words_list(&list, "e5", true, TEXT_LIST_OR);
    CHECK_TEXT(list.text, "d4 ed e4 e f4 o e5");
}

TEST(italian_joins_its_article_to_a_chance)
{
    struct reviewed ply = {.before.chance = 660, .after.chance = 80};
    const struct names names = {{"Anna", "Luca"}};
    const struct reviewed_game game = {&(struct review){.plies = &ply, .count = 1}, NULL, &names};

    text_set_language(LANGUAGE_ITALIAN);
    CHECK_TEXT(reviews_chances(&game, 0).text, "Anna passa dal 66% all'8%.");
    ply = (struct reviewed){.before.chance = 840, .after.proof = PROOF_LOSS};
    CHECK_TEXT(reviews_chances(&game, 0).text, "Anna passa dall'84% a una sconfitta certa.");
}

/* With so few nodes, hindsight often knows better than a tip. */
TEST(a_move_that_a_tip_gave_is_never_a_mistake)
{
    size_t excused = 0;

    for (size_t g = 0; game_at(g); g++) {
        struct history *history = games_after(game_at(g), g ? "a1 f5 k10" : "11 12 21");
        struct tip tip;

        while (history_outcome(history).ending == ENDING_NONE && history_length(history) < 40) {
            coaching_run(history, 60, job_tip, &tip);
            CHECK_INT(history_play(history, tip.move), REFUSAL_NONE);
        }

        const struct review *review = reviewed(history, 60);
        for (size_t ply = 3; ply < history_length(history); ply++) {
            CHECK(!review_faults(review, ply));
            excused += review->plies[ply].verdict == VERDICT_UNFORESEEN;
        }
    }
    CHECK(excused > 0);
}

static bool is_accepted(const char *moves, const char *text)
{
    struct history *history = games_after(&bollox_game, moves);
    const struct reviewed *last = &reviewed(history, NODES)->plies[history_length(history) - 1];
    struct second_try attempt = {.before = last->before, .mistake = last->move};

    CHECK(history_undo(history) && bollox_parse(text, &attempt.move) == REFUSAL_NONE);
    coaching_run(history, NODES, job_second_try, &attempt);
    return attempt.is_as_good;
}

TEST(a_second_try_may_be_any_move_that_is_about_as_good)
{
    const char *const moves = "f4 c3 f5 c4 f6 c5 k10";

    CHECK(is_accepted(moves, "f3") && is_accepted(moves, "f7"));
    CHECK(!is_accepted(moves, "k10") && !is_accepted(moves, "k6"));
}

static const char *annotated(const char *text)
{
    struct record record, copy;
    struct record_error error;

    CHECK(record_read(&record, NULL, text, strlen(text), &error));
    CHECK_INT(error.fault, RECORD_OK);

    const struct names names = words_side_names(history_game(&record.history));
    CHECK(annotation_make(
        &copy, &(struct reviewed_game){reviewed(&record.history, NODES), &record, &names}));
    CHECK_TEXT(games_played(&copy.history), games_played(&record.history));

    char *written = record_write(&copy);
    const char *kept = test_format("%s", written);
    free(written);
    record_free(&copy);
    record_free(&record);
    return kept;
}

TEST(an_annotated_record_has_marks_ideas_and_lines_and_reads_back_as_itself)
{
    const char *once =
        annotated("[Game \"Bollox\"]\n[First \"Anna\"]\n[Termination \"resignation\"]\n"
                  "{Hello} a1 f3 a2 f4 a3 f5 a4 f6 k6 {Oops} (5. k7) 0-1");

    CHECK_HAS(once, "[First \"Anna\"]\n[Result \"0-1\"]\n[Termination \"resignation\"]");
    CHECK_HAS(once, "{Hello} 1. a1");
    CHECK_HAS(annotated(BOLLOX_BLACK_WINS "!"), "f7!");
    CHECK_HAS(once, "5. k6?? {[%idea four] It lets White make five at f2 or f7. Better was a5. "
                    "After k6, White plays f2.}\n(5. a5) {Oops} (5. k7)");
    CHECK_TEXT(annotated(once), once);
}

TEST(an_annotated_record_keeps_its_own_words_for_the_ending)
{
    CHECK_HAS(annotated("[Termination \"A fine five\"] " BOLLOX_BLACK_WINS), "A fine five");
}

TEST(an_annotated_record_numbers_its_lines_from_a_set_up_position)
{
    const char *once = annotated("[Position \"" NODINO_SET_UP "\"]\n1... 35 2. 53");

    CHECK_HAS(once, "1... 35?");
    CHECK_HAS(once, "(1... 33)");
    CHECK_TEXT(annotated(once), once);
}

TEST(an_ideas_name_is_left_out_of_a_comment_that_is_shown)
{
    CHECK_TEXT(annotation_prose("[%idea four] It lets"), "It lets");
    CHECK_TEXT(annotation_prose("[%idea four"), "[%idea four");
    CHECK_TEXT(annotation_prose("[sic] so"), "[sic] so");
}
