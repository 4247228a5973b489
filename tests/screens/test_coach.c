/* The coach on the screen. */
#include <string.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

static size_t moves_made(const struct app *app)
{
    return history_length(match_history(&app->session.match));
}

/* The choices begin on the row of the level. */
static struct app *practising(const char *choices)
{
    return driver_menu(test_format("<=Play Nodino><@ O >0%s", choices));
}

static int count_marks(struct app *app, enum mark_kind kind)
{
    const struct scene scene = driver_scene(app);
    int count = 0;

    for (int i = 0; i < scene.mark_count; i++)
        count += scene.marks[i].kind == kind;
    return count;
}

TEST(two_people_start_no_search)
{
    const struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " u");

    CHECK(!app->session.coach.memory && !app->session.coach.engine);
}

TEST(a_tip_marks_a_move_says_why_and_lasts_one_turn)
{
    struct app *app = driver_game(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 t");

    CHECK_HAS(driver_panel(app),
              "Black threatens five at f7. Tip: play f7. It blocks Black's four.");
    CHECK_HAS(driver_screen(app), "▶f7◀");
    driver_keys(app, "  ");
    CHECK_TEXT(driver_moves(app), "f3 f2 f4 a3 f5 a5 f6 f7");
    CHECK_LACKS(driver_panel(app), "Tip");
    app->session.settings.tips = false;
    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Tips are off");
    CHECK_INT(count_marks(app, MARK_HINT), 0);
}

TEST(a_second_tip_plays_the_line_out_and_a_third_hides_it)
{
    struct app *app = driver_game(&bollox_game, "f4 a1 f5 a3 f6 a5 t");

    CHECK_INT(count_marks(app, MARK_GHOST), 0);
    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Likely play: f");
    CHECK_INT(count_marks(app, MARK_GHOST), 1);
    driver_wait(app, 1000);
    CHECK_INT(count_marks(app, MARK_GHOST), 3);
    CHECK_INT(stack_deadline(&app->stack), NEVER);
    driver_keys(app, "t");
    CHECK_INT(count_marks(app, MARK_GHOST), 0);
}

TEST(a_threat_is_pointed_out_against_levels_1_and_2_only_and_can_be_turned_off)
{
    static const struct {
        int level; /* 0 for a person */
        bool is_on, is_shown;
    } cases[] = {
        {1, true, true}, {2, true, true}, {3, true, false}, {0, true, false}, {1, false, false}};

    for (size_t i = 0; i < COUNT(cases); i++) {
        struct app *app = driver_game(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 ");

        app->session.settings.threats = cases[i].is_on;
        if (cases[i].level)
            match_request(&app->session.match,
                          (struct request){REQUEST_SEAT_COMPUTER, .side = SIDE_FIRST,
                                           .level = LEVEL_WHOLE * cases[i].level});
        CHECK_INT(strstr(driver_panel(app), "threatens five at f7.") != NULL, cases[i].is_shown);
        CHECK_INT(count_marks(app, MARK_POINT), cases[i].is_shown ? 5 : 0);
        CHECK(!app->session.coach.memory);
    }
}

TEST(the_computer_replies_after_a_pause_and_nobody_can_move_for_it)
{
    struct app *app = driver_menu("<=Play the computer><=Start Bollox>f5 ");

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
    struct app *app = practising("<=Options><@Who starts><Right> ");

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
    practising("3<Enter> 55 ");
    CHECK_HAS(saves_text(), "[Computer \"second\"]\n[Level \"3\"]");

    struct app *app = driver_menu(" ");
    driver_wait(app, 600);
    CHECK_HAS(driver_panel(app), "Computer (3) played");
    driver_keys(app, RESIGN("Resign") "n");
    CHECK_HAS(driver_panel(app), "Sides swap: Computer (3) now plays X.");
    driver_wait(app, 600);
    driver_keys(app, "qq");
    driver_keys(app, "<=Play Bollox><=Start>");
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

        game_clock_init(&app->session.match.clock,
                        (struct time_control[]){cases[i].control, cases[i].control});
        driver_keys(app, "55 ");
        CHECK_INT(app->session.match.reply.time, cases[i].time);
    }
}

TEST(a_game_against_the_computer_costs_nobody_their_stored_name)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Play Nodino");
    driver_keys(app, "<@ X >Anna Luca  q");
    driver_click_text(app, "Play Nodino");
    driver_keys(app, "<@ O >0 m<=Correct a name>! q");
    CHECK_HAS(test_read_file(test_path(".config/tavoliere/settings.txt")),
              "first: Anna!\nsecond: Luca\n");
}

TEST(the_computer_is_not_charged_while_the_player_holds_it_up)
{
    static const char *const holds[] = {"m", ","};

    for (size_t i = 0; i < COUNT(holds); i++) {
        struct app *app = driver_start();

        CHECK(settings_set(&app->session.settings, SETTING_CLOCK, "1"));
        CHECK(match_override(&app->session.match, TERM_COMPUTER, "second"));
        driver_open_game(app, &bollox_game);
        driver_keys(app, test_format("f5 %s", holds[i]));
        driver_wait(app, 90000);
        CHECK_INT(app->session.match.clock.left[SIDE_SECOND], 60000);
        driver_keys(app, "<Escape>");
        driver_wait(app, 600);
        CHECK_INT(moves_made(app), 2);
    }
}

TEST(careful_is_for_a_beginners_move_that_loses_a_board_and_not_for_a_free_move)
{
    static const char position[] = "[Position \"ooo6/9/oo7/9/9/9/9/9/9 x 5\"]";
    struct app *app =
        driver_resume(saves_add("a.txt", 1, test_format("[Computer \"second\"] %s", position)));

    driver_keys(app, "3");
    CHECK_HAS(driver_panel(app), "Careful: 53 lets the computer win board 3.");
    driver_keys(app, "<Escape>4");
    CHECK_LACKS(driver_panel(app), "Careful");
    app->session.settings.threats = false;
    driver_keys(app, "<Escape>1");
    CHECK_HAS(driver_panel(app), "51 gives Computer (1) a free move.");
    CHECK_LACKS(driver_panel(app), "Careful");
    app = driver_resume(saves_add("b.txt", 1, position));
    driver_keys(app, "3");
    CHECK_LACKS(driver_panel(app), "Careful");
}
