/* Marks and comments on moves. */
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

static struct app *replaying(const char *keys)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Saved games");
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
        CHECK_HAS(driver_panel(apps[i]), "Too close. (1... a1)");
    }
}

TEST(a_comment_is_written_edited_and_removed_in_the_games_own_file)
{
    const char *path = saves_add("a.txt", 1, "1. e5 f5 (1... a1) 2. g5");
    struct app *app = replaying("..cPerché<Space>q} ");

    CHECK_HAS(driver_panel(app), "The comment is saved.");
    CHECK_HAS(test_read_file(path), "{Perché q)}");
    driver_keys(app, "c<BSpace><BSpace>no? cnever<Escape>");
    CHECK_HAS(test_read_file(path), "{Perché no?}");
    driver_keys(app, "c<C-u> ");
    CHECK_HAS(test_read_file(path), "1. e5 f5 (1... a1) 2. g5");
    CHECK_INT(saves_count(), 1);
}

TEST(a_comment_from_the_review_stays_in_the_game_just_played)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " v<Down>cAt<Space>last. q");

    CHECK_HAS(driver_panel(app), "At last.");
    CHECK_HAS(saves_text(), "f7 {At last.}");
    CHECK_INT(saves_count(), 1);
}

TEST(the_review_shows_the_comment_of_the_move_that_it_judges)
{
    saves_add("a.txt", 1, "1. e5 {Mine.} f5 {Yours.} 2. g5");
    struct app *app = replaying("v<Up>.");

    CHECK_HAS(driver_panel(app), "White's f5");
    CHECK_HAS(driver_panel(app), "Yours.");
    driver_keys(app, "c");
    CHECK_HAS(driver_panel(app), "Yours._");
}

TEST(a_comment_that_does_not_fit_says_so)
{
    saves_add("a.txt", 1, test_format("1. e5 {%0500d}", 0));

    CHECK_HAS(driver_panel(replaying(".")), "0 …");
}

TEST(playing_on_keeps_the_notes_of_the_moves_so_far)
{
    const char *path = saves_add("a.txt", 1, "1. e5! {Good.} f5? {Bad.} 2. g5");

    replaying(".sa1 m<Down> ");
    CHECK_HAS(saves_text(), "1. e5! {Good.} a1\n");
    CHECK_TEXT(test_read_file(path), "1. e5! {Good.} f5? {Bad.} 2. g5");
}
