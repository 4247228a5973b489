/* Only Delete removes a game. */
#include <string.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define SIX "e5 f5 g5 h5 a1 a2"

TEST(undone_moves_survive_a_restart_even_from_the_start)
{
    driver_game(&bollox_game, SIX " uuuuuuuuuuqq");
    CHECK_INT(saves_count(), 1);
    CHECK_HAS(shell_ok("tavoliere show " SAVES_FOLDER "/*"), "moves: 0\n");

    struct app *app = driver_menu(" ");
    CHECK_TEXT(driver_moves(app), "");
    driver_keys(app, "rrrrrr");
    CHECK_TEXT(driver_moves(app), SIX);
    CHECK_LACKS(saves_text(), "Undone");
    CHECK_INT(saves_count(), 1);
}

TEST(undone_moves_keep_their_notes_their_times_and_the_result_after_them)
{
    static const char whole[] =
        "[Format \"1\"]\n[Game \"Bollox\"]\n[Clock \"1\"]\n[ClockLeft \"40000 50000\"]\n"
        "[ClockMoves \"55000 50000 40000\"]\n[Identity \"0123456789abcdef\"]\n"
        "[Result \"1-0\"]\n[Termination \"resignation\"]\n\n"
        "{a \"title\"} 1. e5! {a \\ b} f5?? (1... f4 {safer} 2. a1) 2. g5 {end}\n";
    const char *path = saves_add("game.txt", 1, whole);

    for (int undos = 0; undos < 4; undos++) {
        driver_keys(driver_resume(path), test_format(TAKE_BACK "%.*s", undos, "uuu"));
        CHECK_HAS(test_read_file(path), "[UndoneResult \"1-0 resignation\"]");
        driver_keys(driver_resume(path), "rrrr");
        CHECK_TEXT(test_read_file(path), whole);
    }
}

TEST(a_move_that_would_discard_five_undone_moves_goes_on_in_a_new_file)
{
    const char *path = saves_add("game.txt", 1, "f3 a1 f4 a3 f5 {nice} a5 f6 k6 k7");
    struct app *app = driver_resume(path);

    driver_keys(app, "uuuuuk10 ");
    CHECK_HAS(driver_panel(app), "The old game stays in Games.");
    CHECK_HAS(test_read_file(path),
              "[Result \"*\"]\n\n1. f3 a1 2. f4 a3 3. f5 {nice} a5 4. f6 k6 5. k7\n");
    CHECK_HAS(saves_text(), "[Result \"*\"]\n\n1. f3 a1 2. f4 a3 3. k10\n");
    CHECK_INT(saves_count(), 2);
    CHECK_TEXT(driver_moves(driver_menu(" ")), "f3 a1 f4 a3 k10");
}

TEST(four_undone_moves_are_replaced_and_the_same_move_again_discards_none)
{
    struct app *app = driver_game(&bollox_game, SIX " uuuuuue5 f5 ");

    CHECK_HAS(saves_text(), "[Undone \"2. g5 h5 3. a1 a2\"]");
    driver_keys(app, "k10 ");
    CHECK_INT(saves_count(), 1);
    CHECK_LACKS(saves_text(), "g5");
}

TEST(resigning_and_changing_the_clock_discard_no_game_either)
{
    struct app *app = driver_game(&bollox_game, SIX " uuuuuu");

    CHECK(session_set(&app->session, SETTING_CLOCK, "1", &(int){0}));
    driver_keys(app, "r" RESIGN("White"));
    CHECK_INT(saves_count(), 2);
    CHECK_HAS(saves_text(), "1. e5 f5 2. g5 h5 3. a1 a2\n");
    CHECK_HAS(saves_text(), "\"resignation\"]\n\n1. e5\n");
}

TEST(an_undone_tag_that_does_not_go_on_from_the_moves_is_kept_as_any_other)
{
    static const char *const tags[] = {"[Undone \"yes\"]", "[Undone \"7. a1\"]", "[Undone \"e5\"]",
                                       "[UndoneResult \"no\"]"};

    for (size_t i = 0; i < COUNT(tags); i++) {
        const char *path = saves_add("game.txt", 1, test_format("%s e5", tags[i]));
        struct app *app = driver_resume(path);

        driver_keys(app, "rf5 ");
        CHECK_TEXT(driver_moves(app), "e5 f5");
        CHECK_HAS(test_read_file(path), tags[i]);
    }
}

TEST(a_game_whose_file_has_lost_it_is_saved_again_on_every_way_out)
{
    static const char *const accidents[] = {"rm %s/*", "rm -r %s", "for f in %s/*; do : >$f; done",
                                            "for f in %s/*; do echo e5 a1 >$f; done"};
    static const char *const ways[] = {"q", "n", ""};

    for (size_t i = 0; i < COUNT(accidents) * COUNT(ways); i++) {
        const char *pattern = accidents[i / COUNT(ways)];
        const char *folder = strstr(pattern, "%s");

        shell_ok("rm -rf " SAVES_FOLDER);
        struct app *app = driver_game(&bollox_game, "e5 f5 ");
        shell_ok(
            test_format("%.*s" SAVES_FOLDER "%s", (int)(folder - pattern), pattern, folder + 2));
        driver_keys(app, ways[i % COUNT(ways)]);
        if (*ways[i % COUNT(ways)])
            CHECK_HAS(driver_panel(app), "It is saved.");
        else
            driver_input(app, (struct input){.kind = INPUT_QUIT});
        CHECK_HAS(saves_text(), "\n1. e5 f5\n");
        driver_stop(app);
    }
}

TEST(leaving_writes_nothing_if_the_file_still_holds_the_game)
{
    const char *path = saves_add("game.txt", 1, "e5");
    struct app *idle = driver_resume(path);

    driver_keys(driver_resume(path), "f5 qq");
    driver_keys(idle, "qq");
    test_write_file(test_path("mine.txt"), "a1");
    driver_keys(driver_resume(test_path("mine.txt")), "qq");
    CHECK_INT(saves_count(), 1);
}

TEST(a_deleted_game_stays_deleted)
{
    struct app *app = driver_menu("<=Play Nodino><=Start>55 qq");

    driver_click_text(app, "Games");
    driver_keys(app, "x<=Delete it>q");
    driver_click_text(app, "Play Bollox");
    driver_keys(app, " ");
    driver_input(app, (struct input){.kind = INPUT_QUIT});
    CHECK_INT(saves_count(), 0);
}

TEST(a_games_folder_that_cannot_be_read_is_named_as_the_cause)
{
    shell_ok("mkdir -p .local/share/tavoliere; : >" SAVES_FOLDER);
    CHECK_HAS(shell_run("tavoliere resume").err, "the saved games cannot be listed: ");
    CHECK_HAS(shell_ok("echo continue | tavoliere"),
              "continue: the saved games cannot be listed: ");
    CHECK_HAS(driver_panel(driver_menu("")), "The games cannot be listed: ");
}
