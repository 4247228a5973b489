/* A review says only what is so, and agrees with the tips. */
#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "coach/tip.h"
#include "core/setups.h"
#include "study/annotation.h"
#include "support/coaching.h"
#include "support/games.h"
#include "support/shell.h"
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

static const char *reason_at(const struct history *history, const struct review *review, size_t ply)
{
    const struct names names = words_side_names(history_game(history));
    const struct record record = {.history = *history};

    return test_format("%s",
                       reviews_reason(&(struct reviewed_game){review, &record, &names}, ply).text);
}

TEST_EACH(reason, "tests/coach/reasons.txt")
{
    const char *fields[4];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 4);

    struct history *history =
        strchr(fields[0], '/') ? setups_history(fields[0]) : games_after(&bollox_game, fields[0]);
    const size_t ply = history_length(history);
    CHECK_INT(history_play_text(history, fields[1]), REFUSAL_NONE);
    CHECK(*fields[2] == '-' || history_play_text(history, fields[2]) == REFUSAL_NONE);

    const struct review *review = reviewed(history, 10 * NODES);
    CHECK_TEXT(review->plies[ply].verdict >= VERDICT_MISTAKE ? reason_at(history, review, ply)
                                                             : "-",
               fields[3]);
}

/* With the coach's whole effort, as a player would get it. */
TEST_EACH(teachers_idea, "tests/cases/coach.txt")
{
    const char *fields[5];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 5);

    const struct game *game = game_find(fields[0]);
    const size_t ply = history_length(games_after(game, fields[1])) - 1;
    const struct review *review =
        reviewed(games_after(game, test_format("%s %s", fields[1], fields[2])),
                 kit_tutor_of(game)->review_nodes);
    CHECK(review->plies[ply].verdict >= VERDICT_MISTAKE && review->plies[ply].is_moment);
    CHECK_TEXT(finding_idea(&review->plies[ply].critique.finding)->name, fields[3]);
}

static bool wins_now(const struct history *history, size_t ply)
{
    return forcing_wins(history_game(history), history_position_at(history, ply), 1);
}

static bool could_avoid_loss(const struct history *history, size_t ply)
{
    return !forcing_loses(history_game(history), history_position_at(history, ply), 1);
}

static void check_words(const char *text)
{
    size_t words = 0;

    CHECK_LACKS(text, "which");
    for (const char *rest = text; *rest; words++) {
        const struct phrase word = phrase_take_word(&rest);

        CHECK(!strchr(word.text, 'x') || !strpbrk(word.text, "0123456789"));
    }
    CHECK(words <= 25);
}

/* Returns the fault. */
static enum fault check_move(const struct history *history, const struct review *review, size_t ply)
{
    const struct reviewed *at = &review->plies[ply];
    const struct critique *critique = &at->critique;
    const enum side side = at->judged.side;
    const bool has_won = ply + 1 == history_length(history) && review->outcome.winner == side;

    CHECK_INT(critique->fault == FAULT_MISSED_WIN, wins_now(history, ply) && !has_won);
    CHECK_INT(critique->fault == FAULT_ALLOWED_WIN, !wins_now(history, ply) &&
                                                        wins_now(history, ply + 1) &&
                                                        could_avoid_loss(history, ply));
    CHECK_INT(at->verdict >= VERDICT_MISTAKE, critique->fault != FAULT_NONE);
    CHECK(review_for(review, ply, side).proof != PROOF_LOSS ||
          (review_for(review, ply + 1, side).proof == PROOF_LOSS && at->verdict != VERDICT_GOOD &&
           at->verdict != VERDICT_WELL_FOUND && at->verdict != VERDICT_DOUBTFUL));
    if (critique->fault != FAULT_NONE) {
        const struct transition better = transition_of(
            history_game(history), history_position_at(history, ply), critique->better.moves[0]);

        CHECK(better.move != at->judged.move &&
              !forcing_wins(history_game(history), &better.after, 1));
    }
    for (enum language language = LANGUAGE_COUNT; language-- > LANGUAGE_ENGLISH;) {
        text_set_language(language);
        check_words(reason_at(history, review, ply));
    }
    return critique->fault;
}

TEST(in_random_games_each_win_in_one_is_marked_and_the_words_are_short)
{
    unsigned seen = 0;

    for (uint64_t number = 0; number < 6; number++) {
        struct history *history = games_after(game_at(number % 2), "-");
        uint64_t seed = number;
        int moments[2] = {0, 0};

        games_play_randomly(history, &seed, 70);

        const struct review *review = reviewed(history, 300);
        for (size_t ply = 0; ply < history_length(history); ply++) {
            test_note("game %d, ply %zu", (int)number, ply);
            seen |= 1U << check_move(history, review, ply);
            moments[ply % 2] += review->plies[ply].is_moment;
        }
        CHECK(moments[0] <= MOMENTS_EACH && moments[1] <= MOMENTS_EACH);
    }
    CHECK_INT(seen, (1U << FAULT_COUNT) - 1);
}

TEST(the_summary_speaks_to_the_person_and_of_the_computer_with_no_level)
{
    test_write_file(test_path("game.txt"),
                    "[Computer \"second\"] [Level \"2\"] f5 f6 e5 d5 e6 e4 e7 d6 e8 e9 f7 g8xf7 f8 "
                    "g9xe7 f4 d8xe8 f3 d3 f2 f1 g5 d4 d7 d2");

    const char *output = shell_ok("tavoliere review game.txt");
    const char *summary = test_format("%.*s", (int)(strstr(output, "\n\n") - output), output);
    CHECK_HAS(summary, "The computer won with an open three that was not blocked.\n");
    CHECK_HAS(summary, "Move 11: you played g5. You left the computer's open three, d3 d5 d6. "
                       "Block it at d7.\n");
    CHECK_HAS(summary, "\nPractise: Open threes (tutorial bollox 11).");
    CHECK_LACKS(summary, "%");
    CHECK_LACKS(summary, "d3 (the computer)");
    CHECK_HAS(output, "9... d3 (the computer): a mistake. It missed a win with d7.");
    CHECK_LACKS(output, "(2)");
    CHECK_LACKS(output, "Black");
    CHECK_HAS(shell_ok("tavoliere review --lang it game.txt"),
              "Hai lasciato al computer un tre aperto, d3 d5 d6. Bloccalo in d7.");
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

/* With so few nodes, hindsight often knows better than a tip. */
TEST(a_move_that_a_tip_gave_is_never_a_mistake)
{
    for (size_t g = 0; game_at(g); g++) {
        struct history *history = games_after(game_at(g), g ? "a1 f5 k10" : "11 12 21");
        struct tip tip;

        while (history_outcome(history).ending == ENDING_NONE && history_length(history) < 40) {
            coaching_run(history, 60, job_tip, &tip);
            CHECK_INT(history_play(history, tip.move), REFUSAL_NONE);
        }

        const struct review *review = reviewed(history, 60);
        for (size_t ply = 3; ply < history_length(history); ply++)
            CHECK(!review_faults(review, ply));
    }
}

static bool is_accepted(const char *moves, const char *text)
{
    struct history *history = games_after(&bollox_game, moves);
    const struct reviewed *last = &reviewed(history, NODES)->plies[history_length(history) - 1];
    struct second_try attempt = {.moment = last};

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
    CHECK_HAS(once,
              "5. k6?? {[%idea four] You missed a win: a5 makes five.} (5. a5)\n{Oops} (5. k7)");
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
