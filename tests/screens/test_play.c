/* The game screen's keys, with no terminal. */

#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

static const char *played_by(const struct game *game, const char *keys)
{
    return driver_moves(driver_game(game, keys));
}

static const char *said_after(const struct game *game, const char *keys)
{
    return driver_panel(driver_game(game, keys));
}

TEST(a_doubled_enter_plays_once)
{
    CHECK_TEXT(played_by(&nodino_game, "55  "), "55");
    CHECK_TEXT(played_by(&nodino_game, "<Up><Space><Space>"), "52");
    CHECK_TEXT(played_by(&bollox_game, "e5  "), "e5");
    CHECK_TEXT(played_by(&bollox_game, "e5  f5  "), "e5 f5");
}

TEST(enter_shows_the_cursor_on_a_cell_that_can_be_played)
{
    CHECK_TEXT(played_by(&nodino_game, "55   "), "55 56");
    CHECK_TEXT(played_by(&bollox_game, "e5   "), "e5 e6");
}

TEST(a_doubled_enter_never_picks_a_stone)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_CLASSIC " e5    ");

    CHECK_TEXT(driver_moves(app), BOLLOX_CLASSIC);
    CHECK_HAS(driver_panel(app), "Black, you must take one stone");
    driver_keys(app, "<Tab>  ");
    CHECK_TEXT(driver_moves(app), BOLLOX_CLASSIC " e5xe6");
}

TEST(nodino_digits_select_in_the_forced_board_but_two_name_the_board)
{
    CHECK_TEXT(played_by(&nodino_game, "53 7 "), "53 37");
    CHECK_TEXT(played_by(&nodino_game, "53 37 "), "53 37");
    CHECK_TEXT(played_by(&nodino_game, "13 53 "), "13");
    CHECK_HAS(said_after(&nodino_game, "13 53 "), "53: the move must be in board 3.");
    CHECK_TEXT(played_by(&nodino_game, "13 53 4 "), "13 34");
    CHECK_TEXT(played_by(&nodino_game, "13 53<BSpace> "), "13 35");
}

TEST(on_a_free_move_the_first_digit_picks_the_board)
{
    CHECK_TEXT(played_by(&nodino_game, "7<Up> "), "72");
    CHECK_TEXT(played_by(&nodino_game, "7 "), "");
    CHECK_HAS(said_after(&nodino_game, NODINO_FREE_MOVE " 32 "), "32: the board is closed.");
    CHECK_HAS(said_after(&nodino_game, "50 "), "50: there is no such cell.");
}

TEST(letters_move_the_cursor_in_nodino_in_either_case)
{
    CHECK_TEXT(played_by(&nodino_game, "hk Lj wa Sa "), "51 19 91 17");
}

TEST(bollox_cells_are_typed)
{
    CHECK_TEXT(played_by(&bollox_game, "G10 f1 F10 "), "g10 f1 f10");
    CHECK_TEXT(played_by(&bollox_game, "e5f6 e4<BSpace>7 "), "f6 e7");
    CHECK_TEXT(played_by(&bollox_game, BOLLOX_CLASSIC " e5xG5 "), BOLLOX_CLASSIC " e5xg5");
    CHECK_HAS(said_after(&bollox_game, "g1"), "Typed: g1_");
    CHECK_HAS(said_after(&bollox_game, "g1 "), "g1: there is no such cell.");
    CHECK_LACKS(said_after(&bollox_game, "g1 "), "Boku");
    CHECK_HAS(said_after(&bollox_game, "f55 "), "f55: there is no such cell.");
    CHECK_HAS(said_after(&bollox_game, "e5 e5 "), "e5: the cell is taken.");
    CHECK_HAS(said_after(&bollox_game, "z"), "z does nothing here");
}

TEST(the_capture_prompt_takes_arrows_tab_and_names)
{
    static const char *const ways[][2] = {
        {"<Right>", "e6"},     {"<Left>", "g5"}, {"<Tab><Tab>", "e7"}, {"<Down><Down><Down>", "f5"},
        {"<Tab><BTab>", "g5"}, {"f5", "f5"},     {"xe7", "e7"},        {"h5 g5", "g5"},
    };

    for (size_t i = 0; i < COUNT(ways); i++)
        CHECK_TEXT(played_by(&bollox_game, test_format(BOLLOX_CLASSIC " e5 %s ", ways[i][0])),
                   test_format(BOLLOX_CLASSIC " e5x%s", ways[i][1]));
    CHECK_HAS(said_after(&bollox_game, BOLLOX_CLASSIC " e5 h5 "),
              "h5: only e6, e7, f5 or g5 can be taken.");
}

TEST(escape_and_undo_take_only_the_placement_back)
{
    CHECK_HAS(said_after(&bollox_game, BOLLOX_CLASSIC " e5 <Tab><Escape>"), "e5 taken back.");
    CHECK_TEXT(played_by(&bollox_game, BOLLOX_CLASSIC " e5 <Escape>c1 "), BOLLOX_CLASSIC " c1");
    CHECK_TEXT(played_by(&bollox_game, BOLLOX_CLASSIC " e5 uc1 "), BOLLOX_CLASSIC " c1");
}

TEST(undo_and_redo_say_what_they_did)
{
    CHECK_HAS(said_after(&bollox_game, "e5 U"), "Black's e5 undone; r restores it.");
    CHECK_HAS(said_after(&bollox_game, "e5 f5 uurr"), "White's f5 restored.");
    CHECK_HAS(said_after(&bollox_game, "u"), "There is no move to undo.");
    CHECK_HAS(said_after(&bollox_game, "e5 r"), "There is no move to restore.");
    CHECK_TEXT(played_by(&bollox_game, BOLLOX_BLACK_WINS " uf2 "), "f3 a1 f4 a3 f5 a5 f6 k6 f2");
}

TEST(looking_back_changes_nothing)
{
    struct app *app = driver_game(&bollox_game, "e5 f5 g5 ");
    const char *before = driver_screen(app);

    driver_keys(app, ",,");
    CHECK_HAS(driver_panel(app), "Black played e5. Looking back");
    driver_keys(app, ",,,");
    CHECK_HAS(driver_panel(app), "This is the start of the game.");
    driver_keys(app, "....");
    CHECK_TEXT(driver_screen(app), before);
    driver_keys(app, ",,d4 ");
    CHECK_TEXT(driver_screen(app), before);
    driver_keys(app, ",,<Escape>");
    CHECK_TEXT(driver_screen(app), before);
}

TEST(leaving_and_starting_again_ask_first)
{
    CHECK_TEXT(played_by(&nodino_game, "55 n "), "55");
    CHECK_TEXT(played_by(&nodino_game, "55 n<Escape>1 "), "55 51");
    CHECK_TEXT(played_by(&nodino_game, "55 n<=New game>"), "");
    CHECK_TEXT(played_by(&nodino_game, NODINO_X_WINS " n"), "");
    CHECK(stack_is_running(&driver_game(&nodino_game, "55 q ")->stack));
    CHECK(!stack_is_running(&driver_game(&nodino_game, "55 qq")->stack));
    CHECK(!stack_is_running(&driver_game(&nodino_game, "q")->stack));
}

TEST(leaving_returns_to_the_menu_that_it_came_from)
{
    struct app *app = driver_start();

    menu_open(&app->stack);
    driver_click_text(app, "Play Bollox");
    driver_keys(app, " e5 qq");
    CHECK_HAS(driver_screen(app), "Play Nodino");
}

TEST(each_result_is_said_with_its_reason)
{
    const char *closed = games_case(&nodino_game, "more-boards-is-still-a-draw");
    const char *empty = games_case(&bollox_game, "empty-hand-is-a-draw");

    CHECK_HAS(said_after(&nodino_game, NODINO_X_WINS " "), "X wins: three boards in a line.");
    CHECK_HAS(said_after(&nodino_game, test_format("%s ", closed)), "Draw: every board is closed");
    CHECK_HAS(said_after(&bollox_game, BOLLOX_BLACK_WINS " "), "Black wins: five in a row.");
    CHECK_HAS(said_after(&bollox_game, test_format("%s ", empty)), "Draw: Black has no stone left");
    CHECK_HAS(said_after(&bollox_game, BOLLOX_REPEATED " "), "Draw: the same position came up");
}

/* Every text of a game, in its place: the driver fails on any frame that does not fit. */
TEST(whole_games_can_be_typed_and_fit_the_screen_in_both_languages)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        const struct game *game = game_at(seed % 2);
        struct history *wanted = games_after(game, "-");
        uint64_t random = seed;

        text_set_language(seed / 2 % 2 ? LANGUAGE_ITALIAN : LANGUAGE_ENGLISH);
        games_play_randomly(wanted, &random, SIZE_MAX);
        CHECK_TEXT(played_by(game, test_format("%s ur,.?<Escape>", games_played(wanted))),
                   games_played(wanted));
    }
}

TEST(a_move_that_closes_the_board_it_sends_to_warns_of_the_free_move)
{
    CHECK_HAS(driver_screen(driver_game(&nodino_game, "51 15 59 95 5")), "→O!");
    CHECK_LACKS(driver_screen(driver_game(&nodino_game, "51 15 58 85 5")), "→O!");
}
