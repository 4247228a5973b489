/* The coach on the screen. */
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

static size_t moves_made(const struct app *app)
{
    return history_length(match_history(&app->session.match));
}

static struct app *practising(const char *choices)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Play the computer");
    driver_keys(app, choices);
    return app;
}

TEST(two_people_start_no_search)
{
    const struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " u");

    CHECK(!app->session.coach.memory && !app->session.coach.engine);
}

TEST(a_tip_marks_a_move_says_why_and_lasts_one_turn)
{
    struct app *app = driver_game(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 t");

    CHECK_HAS(driver_panel(app), "Tip: play f7. It stops Black making five.");
    CHECK_HAS(driver_screen(app), "▶f7◀");
    driver_keys(app, "  ");
    CHECK_TEXT(driver_moves(app), "f3 f2 f4 a3 f5 a5 f6 f7");
    CHECK_LACKS(driver_panel(app), "Tip");
    app->session.settings.tips = false;
    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Tips are off");
    CHECK_INT(GAME(app)->turn.picker.suggestion, GAME_NO_CELL);
}

TEST(the_computer_replies_after_a_pause_and_nobody_can_move_for_it)
{
    struct app *app = practising("<Right> f5 ");

    CHECK_HAS(driver_panel(app), "Computer (1) is thinking");
    driver_keys(app, "a1 ");
    CHECK_TEXT(driver_moves(app), "f5");
    driver_wait(app, 600);
    CHECK_INT(moves_made(app), 2);
    CHECK_HAS(driver_panel(app), "Black, place a stone.");
    CHECK_INT(stack_deadline(&app->stack), NEVER);
}

TEST(undo_and_redo_go_to_the_players_own_turn)
{
    struct app *app = practising("<Down><Right> ");

    driver_wait(app, 600);
    driver_keys(app, "u");
    CHECK_HAS(driver_panel(app), "no move to undo");
    driver_keys(app, "  u");
    CHECK_INT(moves_made(app), 1);
    driver_keys(app, "  ");
    driver_wait(app, 600);

    const char *three = driver_moves(app);
    driver_keys(app, "u");
    driver_wait(app, 600);
    CHECK_INT(moves_made(app), 1);
    CHECK_HAS(driver_panel(app), "O's");
    driver_keys(app, "r");
    CHECK_TEXT(driver_moves(app), three);
}

TEST(a_game_against_the_computer_resumes_on_its_turn_and_rematches)
{
    practising("<End><Right><Right> 55 ");
    CHECK_HAS(saves_text(), "[Computer \"second\"]\n[Level \"3\"]");

    struct app *app = driver_menu(" ");
    driver_wait(app, 600);
    CHECK_HAS(driver_panel(app), "Computer (3) played");
    driver_keys(app, "m<Down><Down> <Down> n");
    CHECK_HAS(driver_panel(app), "Sides swap: Computer (3) now plays X.");
    driver_wait(app, 600);
    driver_keys(app, "qq");
    driver_click_text(app, "Play Bollox");
    CHECK_INT(app->session.match.computer, SIDE_NONE);
    CHECK_LACKS(driver_panel(app), "Score");
}

TEST(the_computer_keeps_to_its_clock)
{
    static const struct {
        struct time_control control;
        milliseconds time;
    } cases[] = {{{0, 0}, 1000}, {{3000, 0}, 120}, {{300, 5000}, 100}};

    for (size_t i = 0; i < COUNT(cases); i++) {
        struct app *app = practising(" ");

        game_clock_init(&app->session.match.clock, cases[i].control);
        driver_keys(app, "55 ");
        CHECK_INT(app->session.match.reply.time, cases[i].time);
    }
}

TEST(the_review_shows_a_turning_point_and_lets_it_be_tried)
{
    struct app *app = driver_game(&bollox_game, "a1 f3 a2 f4 a3 f5 a4 f6 k6 f7 v");

    for (int tries = 0; tries < MOST_TURNING_POINTS && REPLAY(app)->ply != 8; tries++)
        driver_keys(app, "t");
    CHECK_HAS(
        driver_panel(app),
        "Black's k6: a blunder. Better was a5. Black goes from a proved win to a proved loss.");
    CHECK_HAS(driver_screen(app), "▶a5◀");

    const char *review = driver_screen(app);
    driver_keys(app, "sa5 ");
    CHECK_HAS(driver_panel(app), "Black wins: five in a row.");
    driver_keys(app, "<Escape><Escape>");
    CHECK_TEXT(driver_screen(app), review);
    driver_keys(app, "q");
    CHECK_HAS(driver_panel(app), "Score: Black 0 – 1 White");
    CHECK_INT(saves_count(), 1);
}

TEST(a_review_under_way_shows_its_progress_and_is_cancelled)
{
    struct app *app = driver_game(&nodino_game, NODINO_X_WINS " ");

    app->session.coach.most_nodes = UINT64_MAX; /* so that it cannot finish first */
    stack_handle(&app->stack, (struct input){.kind = INPUT_KEY, .key = 'v'}, app->stack.now);
    CHECK_HAS(driver_panel(app), "of 32 positions.");
    driver_keys(app, "<Escape>");
    CHECK_HAS(driver_panel(app), "Replay: 31 of 31");
    CHECK(!app->session.coach.job);
}

TEST(a_game_against_the_computer_costs_nobody_their_stored_name)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Settings");
    driver_keys(app, "<End><Up><Up> Anna Luca q");
    driver_click_text(app, "Play the computer");
    driver_keys(app, " m<Up> <End><Up><Up> ! <Escape>qq");
    CHECK_HAS(driver_panel(app), "Anna!, Luca");
}

TEST(the_computer_is_not_charged_while_the_player_holds_it_up)
{
    static const char *const holds[] = {"m", ","};

    for (size_t i = 0; i < COUNT(holds); i++) {
        struct app *app = driver_start();

        CHECK(settings_set(&app->session.settings, SETTING_CLOCK, "1"));
        app->session.computer = SIDE_SECOND;
        game_open_new(&app->stack, kit_of(&bollox_game), NULL);
        driver_keys(app, test_format("f5 %s", holds[i]));
        driver_wait(app, 90000);
        CHECK_INT(app->session.match.clock.left[SIDE_SECOND], 60000);
        driver_keys(app, "<Escape>");
        driver_wait(app, 600);
        CHECK_INT(moves_made(app), 2);
    }
}
