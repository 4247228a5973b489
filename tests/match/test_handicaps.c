/* Head starts, a clock and tips each, the swap and the lot. */
#include <string.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

/* Anna against Luca, on terms such as "swap on, clock 1/2". */
static struct app *game_with(const struct game *game, const char *terms)
{
    struct app *app = driver_start();
    const char *each[TERM_COUNT];
    const size_t count =
        test_split(test_format("first Anna, second Luca, %s", terms), ',', each, COUNT(each));

    for (size_t i = 0; i < count; i++) {
        const struct phrase name = phrase_take_word(&each[i]);
        enum term term = TERM_FIRST;

        while (term < TERM_COUNT && strcmp(name.text, term_name(term)) != 0)
            term++;
        CHECK(term < TERM_COUNT && match_override(&app->session.match, term, each[i]));
    }
    driver_open_game(app, game);
    driver_input(app, (struct input){.kind = INPUT_TICK});
    return app;
}

/* Each side's name and the seconds that it has left. */
static const char *seats(const struct app *app)
{
    const struct match *match = &app->session.match;

    return test_format("%s %d, %s %d", tags_name(&match->record, SIDE_FIRST),
                       (int)(match->clock.left[SIDE_FIRST] / 1000),
                       tags_name(&match->record, SIDE_SECOND),
                       (int)(match->clock.left[SIDE_SECOND] / 1000));
}

TEST(a_head_start_is_that_many_pieces_of_the_first_side_which_still_moves_first)
{
    for (int i = 0; kit_at(i); i++)
        for (int pieces = 1; pieces <= MOST_HEAD_START; pieces++) {
            const struct app *app =
                game_with(kit_at(i)->game, test_format("head-start %d", pieces));
            const struct setup setup =
                kit_at(i)->game->setup_of(history_position(match_history(&app->session.match)));
            int counts[3] = {0};

            for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
                counts[setup.cells[cell]]++;
            CHECK_INT(counts[SIDE_FIRST], pieces);
            CHECK_INT(counts[SIDE_SECOND], 0);
            CHECK(setup.turn == SIDE_FIRST && setup.restriction == GAME_NO_CELL);
        }
}

TEST(a_head_start_is_saved_and_its_owner_starts_the_rematch_of_either_game)
{
    struct app *app = game_with(&bollox_game, "head-start 2");

    CHECK_HAS(driver_panel(app), "Anna has a head start: +2 on the board.");
    driver_keys(app, "a1 " RESIGN("Luca"));
    CHECK_HAS(saves_text(), "[Format \"2\"]");
    driver_stop(app);
    app = driver_menu(" ");
    CHECK_HAS(
        driver_panel(app),
        "Score: Anna 1 – 0 Luca Anna, place a stone. Anna has a head start: +2 on the board.");
    CHECK_HAS(shell_typing("", "rematch nodino"), "Board 5. X has cells 1 and 3.\n");
}

TEST(clocks_and_tips_follow_the_person_into_the_rematch_of_a_resumed_game)
{
    struct app *app = game_with(&nodino_game, "clock 10/5+3, tips second");

    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Tips are only for Luca.");
    CHECK_INT(app->session.match.tip.state, TIP_UNASKED);
    driver_keys(app, "55 t");
    CHECK_HAS(driver_panel(app), "Tip:");
    driver_keys(app, "51 ");
    CHECK_TEXT(seats(app), "Anna 600, Luca 303");
    driver_stop(app);
    app = driver_menu(" " RESIGN("Anna") "n");
    CHECK_TEXT(seats(app), "Luca 300, Anna 600");
    CHECK(match_has_tips(&app->session.match));
    driver_keys(app, "55 ");
    CHECK_TEXT(seats(app), "Luca 303, Anna 600");
    CHECK(!match_has_tips(&app->session.match));
}

TEST(the_swap_moves_names_clocks_and_tips_and_is_undone_and_redone_after_a_restart)
{
    struct app *app = game_with(&bollox_game, "swap on, clock 1+1/2, tips first");

    CHECK_HAS(driver_panel(app), "After this stone, Luca may take Black");
    driver_keys(app, "se");
    driver_wait(app, 5000);
    driver_keys(app, "5 ");
    CHECK_HAS(driver_panel(app), "Luca, place a stone. Or press s to take Black instead");
    driver_keys(app, "ss");
    CHECK_TEXT(seats(app), "Luca 120, Anna 56");
    CHECK(match_turn(&app->session.match) == SIDE_SECOND && match_has_tips(&app->session.match));
    driver_keys(app, "f5 u");
    CHECK_TEXT(seats(app), "Luca 120, Anna 56");
    driver_keys(app, "uu");
    CHECK_TEXT(seats(app), "Anna 60, Luca 120");
    driver_stop(app);
    app = driver_menu(" rr");
    CHECK_HAS(driver_panel(app), "Luca takes Black, with the first stone.");
    driver_keys(app, "r");
    CHECK_TEXT(driver_moves(app), "e5 f5");
    CHECK_TEXT(seats(app), "Luca 120, Anna 57");
    driver_keys(app, RESIGN("Luca") "n");
    CHECK_HAS(driver_panel(app), "Score: Luca 0 – 1 Anna");
    CHECK_HAS(driver_panel(app), "After this stone, Anna may take Black");
}

TEST(a_change_of_mind_about_the_swap_leaves_the_old_result_with_its_winner)
{
    shell_typing("bollox --swap --names Anna,Luca",
                 "f3 swap a1 f4 a3 f5 a5 f6 k6 f7 undo undo undo undo undo undo undo undo undo a1");
    CHECK_INT(saves_count(), 2);
    CHECK_HAS(shell_ok("tavoliere standings | tr -s ' '"), "Luca 1 1 0 0 1\n");
    CHECK_HAS(
        shell_typing("bollox --swap", "swap e5 f5 swap undo swap redo"),
        "whoever was White now plays Black.\nWhite, place a stone.\nThere is no move to restore.");
    CHECK_HAS(shell_typing("bollox", "e5 swap"), "The swap comes only after the first stone");
}

TEST(a_refused_tip_is_explained_once)
{
    struct app *app = game_with(&bollox_game, "tips second");

    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Tips are only for Luca.");
    CHECK_LACKS(strstr(driver_panel(app), "only for") + 1, "only for");
}

TEST(a_loss_on_time_that_is_redone_shows_no_time_left)
{
    struct app *app = game_with(&bollox_game, "clock 1");

    driver_keys(app, "e5 ");
    driver_wait(app, 61000);
    driver_keys(app, "ur");
    CHECK_HAS(driver_panel(app), "ran out of time");
    CHECK_TEXT(seats(app), "Anna 60, Luca 0");
}

TEST(under_the_swap_a_tip_opens_evenly_and_says_when_to_take_the_stone)
{
    const char *said =
        shell_typing("bollox --swap --names Anna,Luca", "tip f5 tip undo a1 tip f5 tip");

    CHECK_HAS(said, "Tip: play g9. It leaves the sides about even, so Luca gains little");
    CHECK_HAS(said, "That stone looks strong: take the swap, or else play ");
    CHECK_LACKS(strstr(said, "Anna played a1"), "take the swap");
    CHECK_LACKS(shell_typing("bollox", "tip f5 tip"), "swap");
}

TEST(a_swapped_opening_is_told_as_the_openers_and_the_review_does_not_fault_it)
{
    const char *said =
        shell_typing("bollox --swap --names Anna,Luca", "a1 swap f5 resign review_all");

    CHECK_HAS(said, "1. a1 (Anna): an opening for the swap, so not judged.\n1... f5 (Anna)");
    CHECK_LACKS(said, "Luca, move");
    CHECK_HAS(shell_ok("tavoliere replay --plain " SAVES_FOLDER "/*"),
              "Anna played a1. Luca takes Black, with the first stone.\nAnna played f5.");
    CHECK_HAS(shell_typing("bollox --names Anna,Luca", "a1 f5 resign review_all"),
              "a1 (Anna): doubtful");
}

TEST(the_computer_takes_a_strong_first_stone_and_leaves_a_weak_one)
{
    struct app *app = game_with(&bollox_game, "swap on, computer second");

    driver_keys(app, "f5 s");
    driver_wait(app, 600);
    CHECK_HAS(driver_panel(app), "Computer (1) takes Black, with the first stone. Anna, place");
    driver_keys(app, "ua1 ");
    driver_wait(app, 600);
    CHECK_INT(app->session.match.computer, SIDE_SECOND);
    CHECK_INT(history_length(match_history(&app->session.match)), 2);
}

TEST(the_computer_opens_evenly_under_the_swap_and_plays_on_as_white)
{
    struct app *app = game_with(&bollox_game, "swap on, computer first");

    driver_wait(app, 600);
    CHECK_HAS(test_format(" %s ", kit_of(&bollox_game)->handicap.even_openings),
              test_format(" %s ", driver_moves(app)));
    driver_keys(app, "u");
    CHECK_HAS(driver_panel(app), "no move to undo");
    driver_keys(app, "s");
    driver_wait(app, 600);
    CHECK_INT(history_length(match_history(&app->session.match)), 2);
    CHECK_HAS(saves_text(), "[Computer \"second\"]");
    driver_keys(app, "u");
    CHECK_HAS(driver_panel(app), "The swap is undone. Luca, place a stone.");
}

/* The board has two mirrors, and only a quarter of it is measured. */
TEST(the_swap_is_judged_alike_in_each_quarter_of_the_board)
{
    const struct handicap *handicap = &kit_of(&bollox_game)->handicap;
    int taken[11][11] = {{0}};

    for (int row = 0; row < 11; row++)
        for (int place = 0; place < (row < 6 ? 5 + row : 15 - row); place++) {
            game_move move = 0;

            CHECK_INT(bollox_game.parse(test_format("%c%d", 'a' + row, place + max_of(row - 4, 1)),
                                        &move),
                      REFUSAL_NONE);
            for (uint64_t seed = 0; seed < 16; seed++)
                taken[row][place] += handicap_favour_swap(handicap, &bollox_game, move, seed);
        }
    for (int row = 0; row < 6; row++)
        for (int place = 0; place < 5 + row; place++) {
            CHECK_INT(taken[10 - row][place], taken[row][place]);
            CHECK_INT(taken[row][4 + row - place], taken[row][place]);
        }
    CHECK(taken[0][0] == 0 && taken[5][4] == 16 && taken[3][1] % 16 != 0);
}

TEST(a_lot_gives_either_player_the_start_with_their_own_clock)
{
    struct app *app = game_with(&nodino_game, "clock 1/2");
    const struct lineup lineup = match_next_lineup(&app->session.match);
    int annas = 0;

    for (int i = 0; i < 20; i++) {
        struct lineup drawn = lineup;

        CHECK(term_set(&drawn, TERM_COMPUTER, "random"));
        game_open_at(&app->stack, match_start(&app->session.match, &drawn, NULL));

        const bool is_anna = app->session.match.computer == SIDE_SECOND;
        CHECK_TEXT(seats(app), is_anna ? "Anna 60,  120" : " 120, Anna 60");
        CHECK_HAS(driver_panel(app),
                  is_anna ? "By lot, Anna starts." : "By lot, Computer (1) starts.");
        annas += is_anna;
    }
    CHECK(annas > 3 && annas < 17);
    CHECK_HAS(shell_typing("nodino --lot", "55"), "By lot, player ");
    CHECK_HAS(saves_text(), "[Lot \"yes\"]");
}

TEST(a_low_clock_shows_tenths_in_another_style_and_running_out_rings_unless_turned_off)
{
    struct app *app = game_with(&bollox_game, "clock 0.5");

    driver_keys(app, "e");
    driver_wait(app, 9999);

    struct point at = driver_find(app, "0:21");
    const struct style usual = canvas_at(&app->stack.canvas, at.x, at.y)->style;
    driver_wait(app, 151);
    at = driver_find(app, "0:19.9");
    CHECK(canvas_at(&app->stack.canvas, at.x, at.y)->style.ink != usual.ink);
    CHECK_INT(stack_deadline(&app->stack) - app->stack.now, 50);
    CHECK(!app->stack.rings);
    app->stack.now += 20000;
    driver_input(app, (struct input){.kind = INPUT_TICK});
    CHECK(app->stack.rings);

    app->stack.rings = app->session.settings.bell = false;
    driver_keys(app, "u");
    app->stack.now += 30000;
    driver_input(app, (struct input){.kind = INPUT_TICK});
    CHECK(match_is_over(&app->session.match) && !app->stack.rings);
}

TEST(a_tag_of_ours_with_a_value_that_is_not_ours_is_kept_and_means_nothing)
{
    static const char tags[] =
        "[Swap \"Pie\"]\n[HeadStart \"2\"]\n[Tips \"few\"]\n[Counts \"12\"]\n";
    struct app *app = driver_resume(saves_add("a.txt", 1, test_format("%se5", tags)));

    CHECK(!match_may_swap(&app->session.match) && match_has_tips(&app->session.match));
    driver_keys(app, "f5 " RESIGN("Black") "n");
    CHECK_HAS(saves_text(), tags);
    CHECK_HAS(driver_panel(app), "Score: Black 1 – 0 White Sides swap");
}

TEST(a_record_with_every_term_opens_whole)
{
    struct app *app = driver_resume("tests/store/format-1/swap.txt");

    CHECK_TEXT(seats(app), "Luca 298, Anna 590");
    CHECK(match_has_tips(&app->session.match) == false && !match_may_swap(&app->session.match));
    driver_keys(app, "uu");
    CHECK_TEXT(seats(app), "Anna 596, Luca 300");
    CHECK_INT(tags_head_start(
                  &driver_resume("tests/store/format-2/head-start.txt")->session.match.record),
              2);
}
