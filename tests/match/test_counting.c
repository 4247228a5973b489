/* A result stands, and one game counts once. */
#include <string.h>
#include <unistd.h>

#include "base/fold.h"
#include "match/levels.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define NAMES "[First \"Ada\"] [Second \"Bob\"] "
#define ADA_WINS NAMES BOLLOX_BLACK_WINS
#define ONE_WIN "Ada 1 1 0 0 1\nBob 1 0 0 1 0\n"
#define BOB_WINS_ONE "Bob 1 1 0 0 1\nAda 1 0 0 1 0\n"
#define ADA_IS_ONE_SHORT                                                                           \
    "[First \"Ada\"] [Computer \"second\"] [Level \"4\"] f3 a1 f4 a3 f5 a5 f6 k6"

enum {
    NOBODY = 65534,
};

static const char *standings(const char *arguments)
{
    return shell_ok(test_format("tavoliere standings %s | tr -s ' '", arguments));
}

static struct app *ada_and_bob(const char *clock, const char *keys)
{
    struct app *app = driver_start();

    CHECK(match_override(&app->session.match, TERM_FIRST, "Ada") &&
          match_override(&app->session.match, TERM_SECOND, "Bob") &&
          match_override(&app->session.match, TERM_CLOCK, clock));
    driver_open_game(app, &bollox_game);
    driver_keys(app, keys);
    return app;
}

static struct app *ada_wins(void)
{
    return ada_and_bob("off", BOLLOX_BLACK_WINS " ");
}

static struct app *bob_resigns(void)
{
    struct app *app = ada_and_bob("5", "e5 m");

    driver_choose(app, "Resign");
    driver_choose(app, "Bob");
    return app;
}

static struct app *bob_runs_out(void)
{
    struct app *app = ada_and_bob("0.1", "e5 ");

    driver_wait(app, 7000);
    return app;
}

static struct app *(*const endings[])(void) = {ada_wins, bob_resigns, bob_runs_out};

TEST(counting_undo_and_redo_after_a_result_leave_its_file_as_it_is)
{
    static const char *const keys[] = {"u", "uuuuuuuuuu", "uurr", "ur", "ut"};

    for (size_t i = 0; i < COUNT(endings) * COUNT(keys); i++) {
        shell_ok("rm -rf " SAVES_FOLDER);

        struct app *app = endings[i / COUNT(keys)]();
        const char *saved = saves_text();
        test_note("ending %zu, %s", i / COUNT(keys), keys[i % COUNT(keys)]);
        driver_keys(app, keys[i % COUNT(keys)]);
        CHECK_HAS(driver_panel(app), "Score: Ada 1 – 0 Bob");
        driver_keys(app, "q");
        CHECK(!stack_is_running(&app->stack));
        CHECK_TEXT(saves_text(), saved);
        CHECK_TEXT(standings(""), ONE_WIN);
        driver_stop(app);
    }
}

TEST(counting_a_move_after_an_undone_result_is_practice_in_a_copy)
{
    for (size_t i = 0; i < COUNT(endings); i++) {
        shell_ok("rm -rf " SAVES_FOLDER);

        struct app *app = endings[i]();
        const char *saved = saves_text();
        driver_keys(app, "u");
        CHECK_HAS(driver_panel(app), "The result stands.");
        CHECK_HAS(driver_panel(app), "This is practice, and does not count.");
        driver_keys(app, "uuk10 m");
        driver_choose(app, "Resign");
        driver_choose(app, "Ada");
        CHECK_HAS(driver_panel(app), "Score: Ada 1 – 0 Bob");
        CHECK_HAS(driver_panel(app), "This game does not count.");
        CHECK_INT(saves_count(), 2);
        CHECK_HAS(saves_text(), saved);
        CHECK_TEXT(standings(""), ONE_WIN);
        driver_stop(app);
    }
}

TEST(counting_players_with_no_name_keep_their_score_through_practice)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " uu");

    CHECK_HAS(driver_panel(app), "Score: Black 1 – 0 White");
    driver_keys(app, "k10 f7 ");
    CHECK_HAS(driver_panel(app), "Score: Black 1 – 0 White");
    driver_keys(app, "n");
    CHECK_HAS(driver_panel(app), "Score: Black 0 – 1 White");
}

TEST(counting_the_rematch_after_an_undone_result_is_still_the_others_to_start)
{
    struct app *app = ada_wins();

    driver_keys(app, "uun");
    CHECK_HAS(driver_panel(app), "Score: Bob 0 – 1 Ada");
}

TEST(counting_a_result_is_taken_back_only_after_a_question)
{
    for (int undoes = 0; undoes < 2; undoes++) {
        shell_ok("rm -rf " SAVES_FOLDER);

        struct app *app = bob_resigns();
        driver_keys(app, undoes ? "um" : "m");
        driver_choose(app, "Take the result back");
        driver_keys(app, "yes m");
        CHECK_TEXT(standings(""), ONE_WIN);
        driver_choose(app, "Take the result back");
        driver_choose(app, "Take the result back");
        CHECK_LACKS(driver_panel(app), "Score");
        CHECK_TEXT(standings(""), "");
        driver_keys(app, "f5 m");
        driver_choose(app, "Resign");
        driver_choose(app, "Ada");
        CHECK_HAS(driver_panel(app), "Score: Ada 0 – 1 Bob");
        CHECK_TEXT(standings(""), BOB_WINS_ONE);
        CHECK_INT(saves_count(), 1);
        driver_stop(app);
    }
}

TEST(counting_line_mode_keeps_and_takes_back_a_result_alike)
{
    const char *output =
        shell_typing("bollox --names Ada,Bob", "retract e5 resign undo retract decline");

    CHECK_HAS(output, "This game has no result to take back.");
    CHECK_HAS(output,
              "The result stands.\nThis is practice, and does not count.\nIf it was a slip");
    CHECK_TEXT(standings(""), ONE_WIN);
    shell_typing("", "resume_1 retract accept f5 resign");
    CHECK_TEXT(standings(""), BOB_WINS_ONE);
}

TEST(counting_a_result_that_was_taken_back_does_not_return_when_the_game_branches)
{
    saves_add("won.txt", 1, ADA_WINS);
    shell_typing("", "resume_1 retract accept undo undo undo undo undo undo k10 resign");
    CHECK_INT(saves_count(), 2);
    CHECK_TEXT(standings(""), ONE_WIN);
    CHECK_HAS(test_read_file(test_path(SAVES_FOLDER "/won.txt")), "[Undone \"5. f7\"]");
}

TEST(counting_a_file_that_is_copied_within_the_folder_adds_nothing)
{
    driver_stop(ada_wins());
    shell_ok("cd " SAVES_FOLDER "; touch -t 202601011200 *; cp *.txt again.txt");
    CHECK_TEXT(standings(""), ONE_WIN);
    CHECK_HAS(shell_typing("", "resume_1"), "in another copy of this game.\nScore: Ada 1 – 0 Bob");
    CHECK_HAS(shell_typing("", "resume_2"), "five in a row.\nScore: Ada 1 – 0 Bob");
    CHECK_HAS(shell_typing("", "resume_2 retract accept redo"), "in another copy of this game.");
    CHECK_HAS(shell_typing("", "delete_2 accept"), "in another copy of this game.");
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(counting_two_games_that_a_release_saved_alike_are_still_two)
{
    saves_add("a.txt", 1, ADA_WINS);
    saves_add("b.txt", 2, ADA_WINS);
    shell_typing("", "resume_1 comment_one resume_2 comment_two");
    CHECK_TEXT(standings(""), "Ada 2 2 0 0 2\nBob 2 0 0 2 0\n");
}

TEST(counting_of_two_endings_to_one_game_the_first_stands_and_both_panels_say_so)
{
    const char *path = saves_add("game.txt", 1, NAMES "f3 a1 f4 a3 f5 a5 f6 k6");
    struct app *first = driver_resume(path);
    struct app *second = driver_resume(path);

    driver_keys(first, "f7 ");
    shell_ok("touch -t 202601021200 " SAVES_FOLDER "/game.txt");
    driver_keys(second, "m");
    driver_choose(second, "Resign");
    driver_choose(second, "Ada");
    CHECK_HAS(driver_panel(second), "Score: Ada 1 – 0 Bob");
    CHECK_INT(saves_count(), 2);
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(counting_comments_from_two_instances_are_both_kept_and_count_once)
{
    struct app *first = ada_wins();

    shell_typing("", "resume_1 comment_second");
    driver_keys(first, "snfirst ");
    CHECK_HAS(driver_panel(first), "It is saved in a copy");
    CHECK_HAS(saves_text(), "{first}");
    CHECK_HAS(saves_text(), "{second}");
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(counting_a_read_only_game_takes_comments_in_one_copy_that_is_mentioned)
{
    const char *path = saves_add("won.txt", 1, ADA_WINS);
    const uid_t user = geteuid();

    shell_ok("chmod -R a+rwx .; chmod 444 " SAVES_FOLDER "/won.txt");
    CHECK(user != 0 || seteuid(NOBODY) == 0); /* root may write to anything */

    struct app *app = driver_resume(path);
    driver_keys(app, "snone ");
    CHECK_HAS(driver_panel(app), "It is saved in a copy");
    driver_stop(app);
    app = driver_resume(path);
    driver_keys(app, "s,ntwo ");
    driver_stop(app);
    CHECK(seteuid(user) == 0);
    CHECK_TEXT(test_read_file(path), ADA_WINS);
    CHECK_HAS(saves_text(), "k6 {two} 5. f7 {one}");
    CHECK_INT(saves_count(), 2);
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(counting_a_finished_game_from_outside_shows_no_score_that_the_standings_lack)
{
    test_write_file(test_path("sent.txt"), "[Score \"3 2 0\"] " ADA_WINS);

    const char *output = shell_typing("resume sent.txt", "comment_fine");
    CHECK_HAS(output, "This game does not count.");
    CHECK_LACKS(output, "Score");
    CHECK_TEXT(standings(""), "");
}

TEST(counting_a_start_position_from_outside_gives_a_new_game_each_time)
{
    test_write_file(test_path("start.txt"), NAMES "[Game \"Bollox\"]");
    shell_typing("resume start.txt", "e5 resign");
    shell_typing("resume start.txt", "e5 resign");
    CHECK_TEXT(standings(""), "Ada 2 2 0 0 2\nBob 2 0 0 2 0\n");
}

TEST(counting_the_score_against_the_computer_is_the_standings_own_with_no_name_too)
{
    shell_typing("bollox --level 1", "e5 resign");
    CHECK_HAS(shell_typing("nodino --level 1", "55 resign"), "Score: X 0 – 2 Computer (1)");
    CHECK_TEXT(standings("--opponents"), "You – Computer (1) 2 0 0 2 0\n");
}

static struct wins wins_of(struct app *app)
{
    return levels_beaten(&app->session.progress, session_results(&app->session), &bollox_game);
}

TEST(counting_a_game_in_which_a_person_moved_for_the_computer_is_left_out)
{
    struct app *app = driver_start();

    CHECK(match_override(&app->session.match, TERM_COMPUTER, "second"));
    driver_open_game(app, &bollox_game);
    driver_paste(app, "e5 a1 e6 a2 e7 a3 e8 a4 e9");
    CHECK_HAS(driver_panel(app), "You moved for the computer too.");
    CHECK_HAS(driver_panel(app), "This game does not count.");
    CHECK_INT(wins_of(app).with_help, 0);
    CHECK_TEXT(standings("--opponents"), "");
}

TEST(counting_a_pasted_move_of_ones_own_spoils_nothing)
{
    struct app *app = driver_resume(saves_add("game.txt", 1, ADA_IS_ONE_SHORT));

    driver_paste(app, "f7");
    CHECK_LACKS(driver_panel(app), "~");
    driver_keys(app, "utr"); /* afterwards, these are only practice */
    CHECK_INT(wins_of(app).unaided, 4);
}

TEST(counting_a_win_with_a_tip_or_an_undo_is_a_helped_win)
{
    static const char *const helps[] = {"resume_1 tip", "resume_1 undo redo",
                                        "study_1 tip resume_1", "resume_1 study tip continue",
                                        "resume_1 f7 retract accept"};

    for (size_t i = 0; i < COUNT(helps); i++) {
        shell_ok("rm -rf .local");
        saves_add("game.txt", 1, ADA_IS_ONE_SHORT);
        test_note("%s", helps[i]);
        CHECK_HAS(shell_typing("", test_format("%s f7", helps[i])), "~ Won with help");
        shell_typing("", i % 2 ? "delete_1 accept" : "quit");

        struct app *app = driver_start();
        CHECK_INT(wins_of(app).with_help, 4);
        CHECK_INT(wins_of(app).unaided, 0);
        driver_stop(app);
    }
    CHECK_HAS(shell_typing("", "path_bollox"), "and more with help");
}

TEST(counting_no_study_or_review_gets_round_the_terms_on_tips)
{
    saves_add("game.txt", 1, "[Tips \"first\"] " NAMES "e5");

    const char *output = shell_typing("", "study_1 tip f5 tip");
    CHECK_HAS(output, "Tips are only for Ada.");
    CHECK_LACKS(output, "%");

    struct app *app = driver_menu("");
    driver_choose(app, "Games");
    for (const char *keys = "tv"; *keys; keys++) {
        driver_keys(app, test_format("r%c", *keys));
        CHECK_HAS(driver_panel(app), "Tips are only for Ada.");
        CHECK_LACKS(driver_panel(app), "#1");
        driver_keys(app, "q");
    }
}

TEST(counting_with_tips_none_nobody_gets_one_even_after_the_sides_change)
{
    const char *output = shell_typing("bollox --tips none", "tip e5 tip resign new tip");

    CHECK_LACKS(output, "Tip:");
    CHECK_HAS(strstr(output, "Sides swap"), "This game has no tips.\n");
    CHECK_HAS(saves_text(), "[Tips \"none\"]");
}

TEST(counting_two_players_with_one_name_are_refused_everywhere)
{
    static const char *const tries[] = {"set_second_anna", "terms_second_ANNA", "rename_Luca,_anna",
                                        "players_Anna,_anna", "e5 resign set_first_Anna"};
    const struct output refused = shell_run("tavoliere bollox --names Anna,anna");

    CHECK_INT(refused.status, 2);
    CHECK_HAS(refused.err, "two players need two names");
    for (size_t i = 0; i < COUNT(tries); i++) {
        const char *output =
            shell_typing("bollox --names Anna,Luca", test_format("%s new", tries[i]));

        test_note("%s", tries[i]);
        CHECK_HAS(strstr(output, "Two players need two names."), "Luca");
    }
    shell_ok("mkdir -p .config/tavoliere; printf 'first: Marco\\nsecond: marco\\n' "
             ">.config/tavoliere/settings.txt");
    CHECK_HAS(shell_typing("bollox", "quit"), "Marco v White");
}

TEST(counting_letter_case_is_the_c_librarys_in_any_locale)
{
    CHECK_INT(fold_compare("Hương", "HƯƠNG"), 0);
    CHECK_INT(fold_compare("Արամ Əli", "ԱՐԱՄ əli"), 0);
    saves_add("a.txt", 1, "[First \"HƯƠNG\"] [Second \"IRIS\"] " BOLLOX_BLACK_WINS);
    saves_add("b.txt", 2, "[First \"Hương\"] [Second \"iris\"] " BOLLOX_BLACK_WINS);
    CHECK_TEXT(
        shell_ok("for l in C C.UTF-8 tr_TR.UTF-8; do LC_ALL=$l tavoliere standings | wc -l; done"),
        "2\n2\n2\n");
}

TEST(counting_the_standings_name_a_damaged_game)
{
    saves_add("won.txt", 1, ADA_WINS);
    saves_add("bad.txt", 2, "55 55");

    const struct output output = shell_run("tavoliere standings");
    CHECK_INT(output.status, 0);
    CHECK_HAS(output.err, "bad.txt:1: move 2 (55)");
    CHECK_HAS(output.err, "Damaged games are left out: 1.");
    CHECK_HAS(shell_typing("", "standings"), "Damaged games are left out: 1.");

    struct app *app = driver_menu("");
    driver_choose(app, "Games");
    driver_choose(app, "Standings");
    CHECK_HAS(driver_screen(app), "Damaged games are left out: 1.");
}

TEST(counting_nodino_says_that_it_has_no_swap)
{
    CHECK_HAS(shell_typing("nodino", "terms_swap_on terms"), "Nodino has no swap");
    CHECK_HAS(shell_typing("nodino", "terms_swap_on terms"), "swap: off");
    CHECK_HAS(shell_typing("", "terms_swap_on nodino"), "Nodino has no swap");
}

TEST(counting_undone_moves_do_not_open_the_coach_to_a_player_with_no_tips)
{
    saves_add("game.txt", 1, "[Tips \"first\"] " NAMES "e5");
    CHECK_HAS(shell_typing("", "resume_1 undo study redo tip"), "Tips are only for Ada.");
}

TEST(counting_an_annotated_copy_of_a_game_that_a_release_saved_adds_nothing)
{
    saves_add("won.txt", 1, ADA_WINS);
    shell_ok("tavoliere review --record " SAVES_FOLDER "/won.txt >new; mv new " SAVES_FOLDER
             "/new.txt");
    CHECK_INT(saves_count(), 2);
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(counting_stray_typing_gives_no_result_to_another_person)
{
    struct app *app = ada_wins();

    driver_keys(app, "m");
    driver_choose(app, "Correct a name");
    driver_keys(app, "lina yes ");
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(counting_line_mode_names_a_nameless_side_of_a_saved_game)
{
    saves_add("won.txt", 1, BOLLOX_BLACK_WINS);
    shell_typing("", "rename_Black,_Ada,_1 rename_white,_Bob,_1");
    CHECK_TEXT(standings(""), ONE_WIN);
}

TEST(format_1_helped_win_and_its_copy_count_once)
{
    const char *text = test_read_file("tests/store/format-1/helped.txt");

    saves_add("a.txt", 1, text);
    saves_add("b.txt", 2, text);
    CHECK_TEXT(standings("--opponents"), "Ada – Computer (1) 1 1 0 0 1\n");

    const char *output = shell_typing("", "resume_2");
    CHECK_HAS(output, "~ Won with help");
}
