/* Each screen has its own state, and an interruption changes nothing under it. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "support/coaching.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

static struct app *against_computer(const struct game *game, enum side computer, const char *clock)
{
    struct app *app = driver_start();

    CHECK(settings_set(&app->session.settings, SETTING_CLOCK, clock) &&
          settings_set(&app->session.settings, SETTING_LEVEL, "2"));
    CHECK(
        match_override(&app->session.match, TERM_COMPUTER, term_choices(TERM_COMPUTER)[computer]));
    driver_open_game(app, game);
    driver_input(app, (struct input){.kind = INPUT_TICK});
    return app;
}

TEST(undo_and_redo_do_not_work_while_looking_back)
{
    struct app *app = driver_game(&bollox_game, "e5 f5 g5 u,u");

    CHECK_HAS(driver_panel(app), "the game is unchanged");
    CHECK_TEXT(driver_moves(app), "e5 f5");
    driver_keys(app, "r");
    CHECK_TEXT(driver_moves(app), "e5 f5");
}

TEST(a_replay_opened_within_another_leaves_the_outer_one_alone)
{
    saves_add("a.txt", 1, BOLLOX_BLACK_WINS);
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    driver_keys(app, " ..");
    const char *outer = driver_screen(app);
    driver_keys(app, "?tnnnnn<=A game for two>a1 " RESIGN("White") "v");
    CHECK_TEXT(games_played(driver_history(app)), "a1");
    driver_keys(app, "qqq");
    CHECK_TEXT(driver_screen(app), outer);
}

TEST(a_tip_comes_whatever_interrupts_it)
{
    static const char *const keys[] = {"t?<Escape>", "t,.", "t?tnq"};

    for (size_t i = 0; i < COUNT(keys); i++) {
        struct app *app = driver_game(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 ");

        driver_hurry(app, keys[i]);
        driver_input(app, (struct input){.kind = INPUT_TICK});
        CHECK_HAS(driver_panel(app), "Tip: play f7.");
    }
}

/* What the review says of each move. */
static const char *chances_after(const char *interruption)
{
    struct app *app = driver_start();
    const struct history *game = games_after(&nodino_game, NODINO_X_WINS);
    const char *said = "";

    coaching_hurry(&app->session.coach, 20000);
    viewer_open(&app->stack, &(struct loaded_game){.record.history = *game}, 0, VIEWING_MOVES);
    driver_resize(app, 100, 36);
    driver_hurry(app, "v");
    for (const char *at;
         (at = strstr(driver_panel(app), "Reviewing: ")) && strtol(strchr(at, ' '), NULL, 10) < 25;)
        nanosleep(&(struct timespec){0, 1000 * 1000}, NULL);
    driver_hurry(app, interruption);
    driver_keys(app, "<End>");
    for (size_t ply = 0; ply <= history_length(game); ply++, driver_keys(app, "<Left>")) {
        CHECK_HAS(driver_panel(app), "Nodino review");
        said = test_format("%s%s", said, driver_screen(app));
    }
    return said;
}

TEST(an_interrupted_review_reaches_the_same_verdicts)
{
    const char *undisturbed = chances_after("");

    CHECK_TEXT(chances_after("?<Escape>"), undisturbed);
    CHECK_TEXT(chances_after("?tnnnnn<=A game for two>tqq"),
               undisturbed); /* the tip takes the coach away */
}

TEST(a_level_changed_in_a_game_holds_at_once_and_for_the_rematch)
{
    struct app *app = against_computer(&bollox_game, SIDE_SECOND, "off");

    driver_keys(app, "e5 m<=Settings><@Level><Right><Escape>");
    driver_wait(app, 600);
    CHECK_INT(app->session.match.reply.level, 30);
    CHECK_HAS(driver_panel(app), "Computer (3) played");
    driver_keys(app, RESIGN("Resign") "m<=Settings><@Level><Right><Escape>");
    CHECK_HAS(saves_text(), "[Level \"3\"]");
    driver_keys(app, "n");
    CHECK_HAS(driver_panel(app), "Computer (4) now plays Black.");
}

TEST(the_computer_opens_differently_from_game_to_game)
{
    struct app *app = against_computer(&nodino_game, SIDE_FIRST, "off");
    const char *first = NULL;
    bool varies = false;

    for (int game = 0; game < 6; game++, driver_keys(app, "n<=New game>")) {
        driver_wait(app, 600);
        CHECK_INT(history_length(match_history(&app->session.match)), 1);
        first = first ? first : driver_moves(app);
        varies |= strcmp(first, driver_moves(app)) != 0;
    }
    CHECK(varies);
}

TEST(the_computer_does_not_wait_for_a_stopped_clock)
{
    struct app *app = against_computer(&bollox_game, SIDE_FIRST, "1");

    CHECK_HAS(driver_panel(app), "is thinking");
    CHECK_LACKS(driver_panel(app), "Clock stopped");
    driver_wait(app, 90000);
    CHECK_HAS(driver_panel(app), "Clock stopped: any key starts it. Computer (2) played");
    CHECK_INT(app->session.match.clock.left[SIDE_SECOND], 60000);
}

TEST(a_replay_shows_every_comment_on_a_move)
{
    saves_add("a.txt", 1, "e5 {one} {two} (1. f5)");
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    driver_keys(app, "r.");
    CHECK_HAS(driver_panel(app), "Black played e5.  ▶ (1. f5) one two");
}

TEST(the_menus_board_follows_the_arrows_once_they_rest)
{
    struct app *app = driver_menu("<@Play Bollox>");

    CHECK_LACKS(driver_screen(app), "f10");
    driver_wait(app, 100);
    CHECK_HAS(driver_screen(app), "f10");
    CHECK_INT(stack_deadline(&app->stack), NEVER);
}
