/* Scores and standings, as they come from the saved games. */
#include <stdio.h>

#include "match/edits.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define ANNA_WINS "[First \"Anna\"] [Second \"Luca\"] " BOLLOX_BLACK_WINS

/* With one space between columns. */
static const char *standings(const char *arguments)
{
    return shell_ok(test_format("tavoliere standings %s | tr -s ' '", arguments));
}

/*
 *   game    first  second  winner       game    first  second  winner
 * 1 Bollox  Anna   Luca    Anna       5 Nodino  Dino   Anna    Dino
 * 2 Bollox  Luca   Anna    Anna       6 Nodino  Luca   Dino    Luca
 * 3 Bollox  Carla  Anna    a draw     7 Nodino  Anna   Luca    Luca
 * 4 Bollox  Dino   Anna    Anna       8 Nodino  Luca   Anna    unfinished
 */
TEST(an_evening_of_four_players_goes_on_across_two_runs)
{
    struct app *app = driver_menu("<=Play Bollox><@Black>Anna Luca  " BOLLOX_BLACK_WINS " n");

    driver_keys(app, "e5 f5 " RESIGN("Luca"));
    CHECK_HAS(driver_panel(app), "Score: Luca 0 – 2 Anna");
    CHECK_LACKS(driver_panel(app), "stays on");
    driver_keys(app, "m<=New players>Carla Anna  e5 " AGREE_A_DRAW);
    CHECK_HAS(driver_panel(app), "Score: Carla ½ – ½ Anna");
    driver_keys(app, "m");
    CHECK_LACKS(driver_panel(app), "Winner stays on");
    driver_click_text(app, "New players");
    driver_keys(app, "Dino anna  e5 f5 " RESIGN("Dino"));
    CHECK_HAS(driver_panel(app), "anna wins: Dino resigned.");
    driver_keys(app, "w");
    CHECK_HAS(driver_selection(app), "Luca"); /* who has waited longest */
    driver_stop(app);
    shell_ok("touch -t 202601011200 $(grep -L Carla " SAVES_FOLDER "/*)"); /* times may be coarse */

    const char *output = shell_typing(
        "nodino --names DINO,Anna",
        "55 resign stay 55 resign players_Anna,_Luca 55 51 resign new 55 standings_today_nodino");
    CHECK_HAS(output, "Nodino: DINO v Anna.\nScore: DINO 0 – 1 Anna\n");
    CHECK_HAS(output, "Nodino: Luca v DINO.\n"); /* who has waited since the second game */
    CHECK_HAS(output, "Nodino: Luca v Anna.\nScore: Luca 1 – 2 Anna\n");
    CHECK_HAS(output,
              "Players (today, Nodino):\nLuca: games 2, won 2, drawn 0, lost 0, points 2.\n");
    CHECK_TEXT(standings(""),
               "Anna 6 3 1 2 3.5\nLuca 4 2 0 2 2\nDINO 3 1 0 2 1\nCarla 1 0 1 0 0.5\n");
    CHECK_TEXT(standings("nodino"), "Luca 2 2 0 0 2\nDINO 2 1 0 1 1\nAnna 2 0 0 2 0\n");
    CHECK_HAS(standings("bollox --opponents"), "Anna – DINO 1"); /* that game has anna and Dino */
    CHECK_TEXT(standings("--opponents"), "Anna – Luca 3 2 0 1 2\nAnna – DINO 2 1 0 1 1\n"
                                         "Anna – Carla 1 0 1 0 0.5\nLuca – DINO 1 1 0 0 1\n");

    app = driver_menu("");
    driver_keys(app, "<=Games><=Standings>");
    CHECK_HAS(driver_screen(app), "1. Anna                  6      3      1      2      3½");
    driver_keys(app, "gg<Right>");
    CHECK_HAS(driver_screen(app), "all time, Bollox");
    CHECK_HAS(driver_screen(app), "Anna – Luca              2      2      0      0      2 ");
}

TEST(the_first_releases_files_count_once_each_whatever_score_they_hold)
{
    static const char *const samples[] = {"bollox.txt", "nodino.txt", "computer.txt", "undone.txt"};

    for (size_t i = 0; i < COUNT(samples); i++)
        saves_add(samples[i], 1,
                  test_read_file(test_format("tests/store/format-1/%s", samples[i])));
    saves_add("damaged.txt", 1, "55 55");
    for (int game = 1; game <= 4; game++) /* an evening, with its running score in each */
        saves_add(test_format("%d.txt", game), 1 + game,
                  test_read_file(test_format("tests/store/format-1/evening-%d.txt", game)));

    const char *before = saves_text();
    CHECK_TEXT(standings(""), "Anna 4 2 1 1 2.5\nLuca 4 1 1 2 1.5\n");
    CHECK_HAS(shell_typing("resume", "quit"), "Score: Luca 1½ – 2½ Anna");
    CHECK_TEXT(saves_without(saves_text(), "Identity"), before);
}

TEST(the_menu_offers_the_rematch_with_its_score_and_never_has_more_than_nine_entries)
{
    saves_add("won.txt", 2, "[Clock \"10/5+3\"] [Tips \"second\"] " ANNA_WINS);

    struct app *app = driver_menu("");
    CHECK_HAS(driver_panel(app), "▶ Rematch        Luca 0 – 1 Anna    Play Nodino    Play Bollox");
    saves_add("left.txt", 1, "55");
    app = driver_menu("");
    CHECK_HAS(driver_panel(app),
              "▶ Rematch        Luca 0 – 1 Anna    Continue    Play Nodino    Play Bollox    Play "
              "the computer    Learn    Games    Study    Settings");
    driver_keys(app, " e5 ");
    CHECK_HAS(saves_text(), "[First \"Luca\"]\n[Second \"Anna\"]\n[Clock \"5+3/10\"]");
    CHECK_HAS(saves_text(), "[Tips \"first\"]");
    CHECK_LACKS(driver_panel(driver_menu("")), "Rematch");
}

TEST(today_is_the_day_on_which_a_game_ended)
{
    saves_add("old.txt", 1, "[Date \"2020-01-01\"] " ANNA_WINS);
    saves_add("undated.txt", 1, ANNA_WINS);
    saves_add("adjourned.txt", 2, "[Date \"2020-01-01\"] [First \"Eva\"] [Second \"Luca\"] e5");
    CHECK_TEXT(standings("--today"), "");
    shell_typing("", "resume_1 resign resume_3 comment_nice");
    CHECK_HAS(test_read_file(test_path(SAVES_FOLDER "/old.txt")), "nice");
    CHECK_TEXT(standings("--today"), "Eva 1 1 0 0 1\nLuca 1 0 0 1 0\n");
}

TEST(results_against_the_computer_are_by_level_and_apart_from_those_between_people)
{
    shell_typing("bollox --names Anna,Luca --level 2", "e5 resign");
    shell_typing("nodino --level 1", "55 resign");
    saves_add("won.txt", 1, "[Computer \"second\"] [Level \"1\"] " ANNA_WINS);
    CHECK_TEXT(standings(""), "");
    CHECK_TEXT(standings("--opponents"), "You – Computer (1) 1 0 0 1 0\n"
                                         "Anna – Computer (1) 1 1 0 0 1\n"
                                         "Anna – Computer (2) 1 0 0 1 0\n");

    struct app *app = driver_menu("");
    driver_keys(app, "<=Games><=Standings>");
    CHECK_HAS(driver_screen(app), "Anna – Computer (2)");
}

TEST_EACH(a_second_go_at_a_game_does_not_count, "tests/match/second_goes.txt")
{
    saves_add("won.txt", 1, ANNA_WINS);
    test_write_file(test_path("sent.txt"), ANNA_WINS);
    shell_typing(*item == '+' ? "resume sent.txt" : "", item + (*item == '+'));
    CHECK_INT(saves_count(), 2);
    CHECK_HAS(saves_text(), "[Counts \"no\"]");
    CHECK_TEXT(standings("--opponents"), "Anna – Luca 1 1 0 0 1\n");
}

TEST(a_comment_that_copies_a_finished_game_does_not_count_it_again)
{
    const char *paths[] = {saves_add("won.txt", 1, ANNA_WINS), test_path("sent.txt")};
    struct app *app = driver_start();

    test_write_file(paths[1], "[Site \"Lecce\"] " ANNA_WINS);
    for (size_t i = 0; i < COUNT(paths); i++) {
        struct loaded_game loaded;
        struct load_error error;

        CHECK(saved_load(paths[i], NULL, &loaded, &error));
        saved_prepare(&loaded);
        test_write_file(paths[i], ANNA_WINS " {by someone else}");
        CHECK(edits_comment(&app->session, &loaded, 1, "mine").is_saved);
        load_free(&loaded);
    }

    app = driver_resume(paths[0]);
    test_write_file(paths[0], ANNA_WINS " {changed again}");
    driver_keys(app, "snmine ");
    driver_stop(app);
    CHECK_INT(saves_count(), 4);
    CHECK_TEXT(standings(""), "Anna 1 1 0 0 1\nLuca 1 0 0 1 0\n");
}

TEST(a_name_set_after_a_result_is_the_next_games_and_a_correction_is_this_ones)
{
    const char *output =
        shell_typing("bollox --names Ana,Luca",
                     "e5 resign rename_ana,_luca rename_ana,_Anna set_first_Carla new");

    CHECK_HAS(output, "Two players need two names.\nBollox: Anna v Luca.\n");
    CHECK_HAS(output, "Bollox: Carla v Anna.\nA move");
    CHECK_TEXT(standings(""), "Anna 1 1 0 0 1\nLuca 1 0 0 1 0\n");
}

TEST(the_score_outlasts_a_disk_that_cannot_be_written)
{
    CHECK_HAS(shell_run("printf 'e5\\nresign\\nnew\\ne5\\nresign\\n' | "
                        "HOME= tavoliere bollox --names Anna,Luca")
                  .out,
              "Score: Luca 1 – 1 Anna");
}

static void do_not_wake(void)
{
}

TEST(a_game_starts_without_the_score_and_takes_it_when_the_games_have_been_read)
{
    struct app *app = driver_start();
    struct match *match = &app->session.match;

    saves_add("won.txt", 1, ANNA_WINS);
    app->session.results.on_news = do_not_wake;
    CHECK(match_override(match, TERM_FIRST, "luca") && match_override(match, TERM_SECOND, "anna"));
    driver_open_game(app, &bollox_game);
    CHECK_LACKS(driver_panel(app), "Score");
    CHECK(!app->session.results.has_thread && app->session.results.catalogue.count == 0);
    results_update(&app->session.results);
    driver_keys(app, "e5 " RESIGN("anna"));
    CHECK_HAS(driver_panel(app), "Score: luca 1 – 1 anna");
}
