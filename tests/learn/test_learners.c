/* Whose progress it is, and the puzzles from a learner's own games. */
#include <string.h>

#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define SAMPLES "tests/store/format-1/"
#define ADA_MISSES_FIVE "[First \"Ada\"] [Second \"Ugo\"] f3 a1 f4 a3 f5 a5 f6 k6 k10 a4 k9 a2"

static bool has_done(const char *learner, const char *kind, const char *name)
{
    struct progress progress;

    progress_load(&progress);
    progress_view(&progress, learner);

    const enum credit credit = progress_credit(&progress, kind, name);
    progress_free(&progress);
    return credit == CREDIT_SOLVED;
}

TEST(the_sample_of_learners_reads_whole)
{
    struct progress progress;

    saves_install_progress(SAMPLES "progress-learners.txt");
    progress_load(&progress);
    CHECK_TEXT(progress.learner, "Ada");
    CHECK(!progress_offer_is_due(&progress));
    CHECK_INT(progress_since(&progress, "ugo"), 1767225600);
    CHECK(puzzle_is_revisited(&progress, (struct puzzle_set){.book = &nodino_puzzles}, 0));
    CHECK(has_done("", "lesson", "nodino/tris") && !has_done("Ada", "lesson", "nodino/tris"));
    CHECK(has_done("ADA", "lesson", "nodino/sending") && !has_done("", "lesson", "nodino/sending"));
    CHECK(has_done("Ugo", "puzzle", "nodino/2") &&
          !has_done("Ugo", "lesson", "nodino/nine-boards"));
    progress_free(&progress);
}

TEST(the_nameless_progress_is_offered_once_and_stays_whole)
{
    saves_install_progress(SAMPLES "progress.txt");
    saves_add("won.txt", 1, "[Computer \"second\"] [Level \"1\"] " BOLLOX_BLACK_WINS);

    struct app *app = driver_menu("<=Learn>lAda<Enter>");
    CHECK_HAS(driver_panel(app), "Was that you, Ada?");
    driver_choose(app, "Yes");
    CHECK_HAS(driver_panel(app), "✓ Beat level 1");
    driver_keys(app, "lUgo<Enter>");
    CHECK_HAS(driver_selection(app), "First steps");
    CHECK(!strstr(driver_panel(app), "✓") && !strstr(driver_panel(app), "Was that you"));

    app = driver_menu("<=Learn>");
    CHECK_HAS(driver_panel(app), "Ugo");
    driver_keys(app, "l<=No name><Tab>");
    CHECK_HAS(driver_panel(app), "✓ Beat level 1");
    CHECK_HAS(test_read_file(test_path(PROGRESS_FILE)), test_read_file(SAMPLES "progress.txt"));
}

TEST(line_mode_changes_the_learner_and_may_decline_the_old_progress)
{
    saves_install_progress(SAMPLES "progress-level.txt");
    CHECK_HAS(shell_typing("tutorial --names Ada", "decline"), "Was that you, Ada?");
    CHECK(has_done("", "level", "bollox/2") && !has_done("Ada", "level", "bollox/2"));
    CHECK(!strstr(shell_typing("", "learner_Ugo"), "Was that you"));
    CHECK_HAS(shell_typing("", "learner"), "Ugo");
}

TEST(two_instances_lose_no_tick_of_either_learner)
{
    struct progress one, two;

    progress_load(&one);
    progress_load(&two);
    CHECK_INT(progress_choose(&one, "Ada"), 0);
    CHECK_INT(progress_choose(&two, "Ugo"), 0);
    CHECK_INT(progress_finish(&one, "puzzle", "nodino/1", false), 0);
    CHECK_INT(progress_finish(&two, "puzzle", "nodino/2", false), 0);
    CHECK_INT(progress_finish(&one, "puzzle", "nodino/3", false), 0);
    CHECK(has_done("Ada", "puzzle", "nodino/1") && has_done("Ada", "puzzle", "nodino/3"));
    CHECK(has_done("Ugo", "puzzle", "nodino/2") && !has_done("Ugo", "puzzle", "nodino/3"));
    progress_free(&one);
    progress_free(&two);
}

TEST(a_fresh_start_asks_first_and_touches_nobody_else)
{
    saves_install_progress(SAMPLES "progress-learners.txt");
    saves_add("won.txt", 1,
              "[First \"Ada\"] [Computer \"second\"] [Level \"1\"] " BOLLOX_BLACK_WINS);

    struct app *app = driver_menu("<=Learn>l<=Start afresh> ");
    CHECK(has_done("Ada", "lesson", "nodino/sending"));
    driver_keys(app, " <Down> ");
    CHECK(!has_done("Ada", "lesson", "nodino/sending") && has_done("Ugo", "puzzle", "nodino/2"));
    CHECK_INT(levels_beaten(&app->session.progress, session_results(&app->session), &bollox_game)
                  .with_help,
              0);
    CHECK_INT(path_track(&app->session, session_results(&app->session), &bollox_kit).count, 1);
    CHECK_INT(saves_count(), 1);
}

TEST(a_name_corrected_everywhere_takes_its_progress_along)
{
    saves_install_progress(SAMPLES "progress-learners.txt");
    saves_add("game.txt", 1, ADA_MISSES_FIVE);
    CHECK_HAS(shell_typing("", "rename_Ada,Adele,all learner"), "Adele");
    CHECK(has_done("Adele", "lesson", "nodino/sending"));
    CHECK(!has_done("Ada", "lesson", "nodino/sending"));
}

TEST(a_missed_win_becomes_a_puzzle_for_whoever_missed_it)
{
    saves_add("game.txt", 6, ADA_MISSES_FIVE);
    saves_add("damaged.txt", 7, "55 55");

    const char *output = shell_typing("", "learner_Ada puzzles_bollox_mine f7");
    CHECK_HAS(output, "Damaged games are left out: 1.");
    CHECK_HAS(output, "2026-01-06, against Ugo\n");
    CHECK_HAS(output, "Solved!");
    CHECK_HAS(test_read_file(test_path(PROGRESS_FILE)), "puzzle: bollox/own-");
    CHECK(!strstr(shell_typing("", "learner_Eva puzzles_bollox_mine"), "against"));
}

TEST(a_loss_that_could_be_avoided_becomes_a_puzzle_and_any_defence_will_do)
{
    saves_add("game.txt", 6, "[First \"Ada\"] [Second \"Ugo\"] f1 a1 f2 c4 f3 k10 f4 k6 f5");
    CHECK_HAS(shell_typing("", "learner_Ugo puzzles_bollox_mine f5"), "Solved!");
    CHECK(!strstr(shell_typing("", "puzzles_bollox_mine k8"), "Solved"));
}

TEST(learn_names_the_idea_most_missed_and_enter_practises_it)
{
    saves_add("game.txt", 6, ADA_MISSES_FIVE);
    saves_add("nodino.txt", 5, NODINO_X_WINS);

    struct app *app = driver_menu("<=Learn>");
    driver_click_text(app, "Bollox");
    driver_keys(app, "<End>");
    CHECK_HAS(driver_panel(app), "From your games");
    CHECK_HAS(driver_selection(app), "Practise: Fours");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Fours");
    CHECK_HAS(driver_panel(app), "Bollox puzzle");
}

TEST(play_the_computer_seats_the_learner_whoever_played_last)
{
    saves_add("won.txt", 1,
              "[First \"Ugo\"] [Computer \"second\"] [Level \"1\"] " BOLLOX_BLACK_WINS);

    struct app *app = driver_menu("<=Play the computer>");
    CHECK_HAS(driver_panel(app), "Ugo");
    shell_typing("", "learner_Ada decline");
    app = driver_menu("<=Play the computer>");
    CHECK_HAS(driver_panel(app), "Ada");
    CHECK_LACKS(driver_panel(app), "Ugo");
}

TEST(the_list_of_learners_keeps_its_order)
{
    shell_typing("", "learner_Ada learner_Ugo");
    CHECK_HAS(driver_panel(driver_menu("<=Learn>l<Up> ")), "Ada");
}
