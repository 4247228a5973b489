/* Marks and comments on moves. */
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

static struct app *replaying(const char *keys)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    driver_keys(app, test_format("r%s", keys));
    return app;
}

TEST(marks_comments_and_variations_show_wherever_the_move_does)
{
    const char *path = saves_add("a.txt", 1, "1. e5 f5?! {Too close.} (1... a1) 2. g5");
    struct app *apps[] = {replaying(".."), replaying("..s"), driver_resume(path)};

    driver_keys(apps[2], ",");
    for (size_t i = 0; i < 3; i++) {
        test_note("screen %zu", i);
        CHECK_HAS(driver_panel(apps[i]), "1. e5     f5?!");
        CHECK_HAS(driver_panel(apps[i]), "Too close.");
        CHECK_HAS(driver_panel(apps[i]), "(1... a1)");
    }
}

TEST(a_comment_is_written_edited_and_removed_in_the_games_own_file)
{
    const char *path = saves_add("a.txt", 1, "1. e5 f5 (1... a1) 2. g5");
    struct app *app = replaying("..nPerché<Space>q} ");

    CHECK_HAS(driver_panel(app), "The comment is saved.");
    CHECK_HAS(test_read_file(path), "{Perché q)}");
    driver_keys(app, "n<BSpace><BSpace>no? nnever<Escape>");
    CHECK_HAS(test_read_file(path), "{Perché no?}");
    driver_keys(app, "n<C-u> ");
    CHECK_HAS(test_read_file(path), "1. e5 f5 (1... a1) 2. g5");
    CHECK_INT(saves_count(), 1);
}

TEST(a_comment_on_an_old_game_does_not_make_it_the_last_played)
{
    const char *old =
        saves_add("a.txt", 1, "[First \"Ann\"]\n[Second \"Bob\"]\n" BOLLOX_BLACK_WINS);
    const char *last = saves_add("b.txt", 2, "[First \"Cy\"]\n[Second \"Di\"]\n" BOLLOX_BLACK_WINS);
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    driver_keys(app, "<@Ann – Bob>r.nMine q");
    CHECK_HAS(test_read_file(old), "{Mine}");
    CHECK_HAS(driver_screen(app), "2026-01-01");
    CHECK_TEXT(saved_latest_played().text, last);
}

TEST(a_comment_from_the_review_stays_in_the_game_just_played)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " v<End>nAt<Space>last. q");

    CHECK_HAS(driver_panel(app), "At last.");
    CHECK_HAS(saves_text(), "f7 {At last.}");
    CHECK_INT(saves_count(), 1);
}

TEST(the_review_shows_the_comment_of_the_move_that_it_judges)
{
    saves_add("a.txt", 1, "1. e5 {Mine.} f5 {Yours.} 2. g5");
    struct app *app = replaying("v<Home>.");

    CHECK_HAS(driver_panel(app), "f5 (White)");
    CHECK_HAS(driver_panel(app), "Yours.");
    driver_keys(app, "n");
    CHECK_HAS(driver_panel(app), "Yours._");
}

/* Longer than a phrase, and than the window. */
static const char *save_long_comment(void)
{
    return saves_add("a.txt", 1, test_format("1. e5 {First\n%03000d last.} (1. a1) f5", 0));
}

TEST(a_comment_that_does_not_fit_is_read_whole_on_a_page)
{
    const char *path = save_long_comment();
    struct app *apps[] = {replaying("."), replaying(".s"), replaying("v<Home>"),
                          driver_resume(path), NULL};

    driver_keys(apps[3], ",");
    for (size_t i = 0; apps[i]; i++) {
        test_note("screen %zu", i);
        const char *before = driver_screen(apps[i]);

        driver_click_text(apps[i], "read the whole comment");
        CHECK_HAS(driver_screen(apps[i]), "e5 (move 1)");
        CHECK_HAS(driver_screen(apps[i]), "First");
        CHECK_LACKS(driver_screen(apps[i]), "last.");
        driver_keys(apps[i], "<End><End>");
        CHECK_HAS(driver_screen(apps[i]), "0 last.");
        CHECK_HAS(driver_screen(apps[i]), "(1. a1)");
        driver_keys(apps[i], "<Escape>");
        CHECK_TEXT(driver_screen(apps[i]), before);
    }
}

TEST(a_comment_that_fits_offers_no_page_and_no_comment_opens_none)
{
    saves_add("a.txt", 1, "1. e5 {Short.} f5");

    CHECK_LACKS(driver_panel(replaying(".")), "whole comment");
    CHECK_TEXT(driver_screen(replaying("..+")), driver_screen(replaying("..")));
}

TEST(line_mode_prints_a_long_comment_whole)
{
    CHECK_HAS(shell_ok(test_format("tavoliere replay --plain '%s'", save_long_comment())),
              test_format("First\n%03000d last.", 0));
}

TEST(playing_on_keeps_the_notes_of_the_moves_so_far)
{
    const char *path = saves_add("a.txt", 1, "1. e5! {Good.} f5? {Bad.} 2. g5");

    replaying(".a1 m<=Play on>");
    CHECK_HAS(saves_text(), "1. e5! {Good.} a1\n");
    CHECK_TEXT(test_read_file(path), "1. e5! {Good.} f5? {Bad.} 2. g5");
}
