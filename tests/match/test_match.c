/* Names, the rematch, resigning, draws and the clock. */
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define OFFER_DRAW "m<=Offer a draw>"

static struct app *named_game(const char *clock, const char *keys)
{
    struct app *app = driver_start();

    CHECK(settings_set(&app->session.settings, SETTING_FIRST_NAME, "Anna") &&
          settings_set(&app->session.settings, SETTING_SECOND_NAME, "Luca") &&
          settings_set(&app->session.settings, SETTING_CLOCK, clock));
    menu_open(&app->stack);
    driver_click_text(app, "Play Bollox");
    driver_keys(app, " ");
    driver_keys(app, keys);
    return app;
}

static const char *clocks(const struct app *app)
{
    return test_format("%lld %lld", (long long)app->session.match.clock.left[SIDE_FIRST],
                       (long long)app->session.match.clock.left[SIDE_SECOND]);
}

TEST(a_rematch_swaps_sides_and_the_score_follows_the_people_across_both_games)
{
    struct app *app = named_game("off", BOLLOX_BLACK_WINS " ");

    CHECK_HAS(driver_panel(app), "Anna wins");
    driver_keys(app, ",n");
    CHECK_TEXT(driver_moves(app), "");
    CHECK_HAS(driver_panel(app), "Score: Luca 0 – 1 Anna Sides swap: Luca now plays Black.");
    driver_keys(app, "r");
    CHECK_HAS(driver_panel(app), "no move to restore");
    driver_keys(app, "e5 " AGREE_A_DRAW "q");
    driver_click_text(app, "Play Nodino");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Score: Anna 1½ – ½ Luca Sides swap: Anna now plays X.");
    driver_keys(app, "55 ");
    CHECK_HAS(driver_panel(driver_menu(" ")), "Score: Anna 1½ – ½ Luca");
}

TEST(a_result_taken_back_and_an_abandoned_game_count_for_nothing)
{
    struct app *app = named_game("off", BOLLOX_BLACK_WINS " " TAKE_BACK "n<=New game>");

    CHECK_LACKS(driver_panel(app), "Score");
    CHECK_HAS(driver_panel(app), "Anna, place a stone.");
}

TEST(players_with_no_names_are_told_of_the_swap_too)
{
    CHECK_HAS(driver_panel(driver_game(&nodino_game, NODINO_X_WINS " n")),
              "Score: X 0 – 1 O Sides swap: whoever was O now plays X.");
}

TEST(either_player_can_resign_and_a_slip_is_taken_back)
{
    struct app *app = named_game("off", "e5 " RESIGN("Luca"));

    CHECK_HAS(driver_panel(app), "Anna wins: Luca resigned.");
    CHECK_HAS(saves_text(), "[Result \"1-0\"]\n[Termination \"resignation\"]");
    driver_keys(app, TAKE_BACK RESIGN("Anna"));
    CHECK_HAS(driver_panel(app), "Luca wins: Anna resigned.");
    CHECK_TEXT(driver_moves(app), "e5");
}

TEST(a_draw_needs_the_other_players_consent_and_a_doubled_enter_gives_none)
{
    struct app *app = named_game("off", "e5 " OFFER_DRAW);

    CHECK_HAS(driver_panel(app), "Luca offers a draw. Anna, do you accept?");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "declined");
    driver_keys(app, AGREE_A_DRAW);
    CHECK_HAS(driver_panel(app), "Draw: both players agreed.");
}

TEST(the_clock_waits_for_a_key_charges_the_mover_and_adds_the_increment)
{
    struct app *app = named_game("5+3", "");

    driver_wait(app, 9000);
    CHECK_TEXT(clocks(app), "300000 300000");
    driver_keys(app, "e");
    driver_wait(app, 10000);
    driver_keys(app, "5 ");
    driver_wait(app, 1500);
    CHECK_TEXT(clocks(app), "293000 298500");
    CHECK_HAS(driver_panel(app), "4:59");
    CHECK_INT(stack_deadline(&app->stack) - app->stack.now, 500);
}

TEST(the_clock_runs_in_the_capture_prompt_and_running_out_loses)
{
    struct app *app = named_game("1", BOLLOX_CLASSIC " e5 q");

    driver_wait(app, 59999);
    CHECK(!match_is_over(&app->session.match));
    driver_wait(app, 1);
    CHECK_HAS(driver_panel(app), "Luca wins: Anna ran out of time.");
    CHECK_HAS(saves_text(), "[Termination \"time\"]");
    CHECK_INT(stack_deadline(&app->stack), NEVER);
    driver_keys(app, "u");
    CHECK_TEXT(clocks(app), "60000 60000");
    CHECK_TEXT(driver_moves(app), BOLLOX_CLASSIC);
}

TEST(a_clock_for_one_player_never_runs_for_the_other)
{
    struct app *app = named_game("off/1", "e");

    driver_wait(app, 600000);
    CHECK_HAS(driver_panel(app), "-:--");
    CHECK_INT(match_deadline(&app->session.match), NEVER);
    driver_keys(app, "5 ");
    driver_wait(app, 15000);
    driver_keys(app, "f5 ");
    CHECK_HAS(saves_text(), "[Clock \"off/1\"]\n[ClockLeft \"0 45000\"]");

    app = driver_menu(" ");
    driver_keys(app, "g5 ");
    driver_wait(app, 44999);
    CHECK_TEXT(clocks(app), "0 1");
    driver_wait(app, 1);
    CHECK_HAS(driver_panel(app), "Anna wins: Luca ran out of time.");
    driver_keys(app, "n");
    CHECK_TEXT(clocks(app), "60000 0");
}

TEST(a_clock_of_no_minutes_starts_with_its_increment)
{
    struct app *app = named_game("0+10", "e");

    CHECK_TEXT(clocks(app), "10000 10000");
    driver_wait(app, 4000);
    driver_keys(app, "5 ");
    CHECK_TEXT(clocks(app), "16000 10000");
    CHECK_HAS(saves_text(), "[Clock \"0+10\"]");
    driver_keys(app, "u");
    CHECK_TEXT(clocks(app), "10000 10000");
    driver_wait(app, 10000);
    CHECK_HAS(driver_panel(app), "Luca wins: Anna ran out of time.");
}

TEST(line_mode_tells_the_time_only_when_asked)
{
    CHECK_LACKS(shell_typing("bollox --clock off/1", "e5"), "minute");
    CHECK_HAS(shell_typing("bollox --clock off/1.5", "time"),
              "Black has no clock. White has 1 minute and 30 seconds left.");
    CHECK_HAS(shell_typing("", "terms_clock_0+10/off terms"), "clock: 0+10/off");
}

TEST(the_clock_stops_on_pause_suspend_help_and_leaving)
{
    struct app *app = named_game("1", "e5 p");

    driver_wait(app, 5000);
    CHECK_HAS(driver_panel(app), "Clock stopped");
    CHECK_INT(stack_deadline(&app->stack), NEVER);
    driver_keys(app, "p");
    driver_wait(app, 1000);
    driver_input(app, (struct input){.kind = INPUT_SUSPEND});
    driver_wait(app, 5000);
    driver_keys(app, "?");
    driver_wait(app, 5000);
    driver_keys(app, "<Escape>");
    driver_wait(app, 1000);
    driver_keys(app, "qq");
    driver_wait(app, 5000);
    driver_keys(app, " ");
    driver_wait(app, 5000);
    CHECK_TEXT(clocks(app), "60000 58000");
}

TEST(undo_and_redo_restore_the_clocks_even_after_resuming)
{
    struct app *app = named_game("1+1", "e");

    driver_wait(app, 4000);
    driver_keys(app, "5 ");
    driver_wait(app, 6000);
    driver_keys(app, "f5 ");
    driver_wait(app, 2000);
    driver_input(app, (struct input){.kind = INPUT_QUIT});

    app = driver_menu(" ");
    CHECK_TEXT(clocks(app), "55000 55000");
    driver_keys(app, "u");
    CHECK_TEXT(clocks(app), "57000 60000");
    driver_keys(app, "r");
    CHECK_TEXT(clocks(app), "57000 55000");
}
