/* Pasted text is moves on a board, text in a field, and never commands. */
#include "board/words.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

#define LETTER "Could you put us up on Sunday, about four?\n"

static struct app *pasted(const struct game *game, const char *keys, const char *text)
{
    struct app *app = driver_game(game, keys);

    driver_paste(app, text);
    return app;
}

TEST(pasted_moves_are_played_with_or_without_numbers_or_as_a_record)
{
    CHECK_TEXT(driver_moves(pasted(&nodino_game, "", "1. 55 51 2. 15 53")), "55 51 15 53");
    CHECK_TEXT(driver_moves(pasted(&nodino_game, "55 5", "1...5-1\n2.15, 53!\n")), "55 51 15 53");
    CHECK_TEXT(driver_moves(pasted(&nodino_game, "55 ", "1. 55 51")), "55 51");
    CHECK_TEXT(driver_moves(pasted(&bollox_game, "e5 ", "[Game \"Bollox\"]\n\n1. e5 {good} f5 *")),
               "e5 f5");
    CHECK_TEXT(driver_moves(pasted(&bollox_game, BOLLOX_CLASSIC " e5 ", "E5xE6")),
               BOLLOX_CLASSIC " e5xe6");
    CHECK_HAS(driver_panel(pasted(&bollox_game, "", BOLLOX_BLACK_WINS " 1-0")), "Black wins");
}

TEST(any_other_paste_on_a_board_plays_nothing_and_says_why)
{
    static const char *const cases[][2] = {
        {LETTER, "Could is not a move."},
        {"a1 a2 e5", "e5: the cell is taken."},
        {"a1 and then", "and is not a move."},
        {"a1 {x}", "{x} is not a move."},
        {"1. a1 a1", "a1: the cell is taken."},
        {"[Game \"Bollox\"] 1. k6 k7 2. k8", "is not a move."},
        {" \n 1. ", "That text holds no move."},
    };

    for (size_t i = 0; i < COUNT(cases); i++) {
        struct app *app = pasted(&bollox_game, "e5 f5 ", cases[i][0]);

        CHECK_TEXT(driver_moves(app), "e5 f5");
        CHECK_HAS(driver_panel(app), "Nothing was pasted.");
        CHECK_HAS(driver_panel(app), cases[i][1]);
    }
    CHECK_TEXT(driver_moves(pasted(&bollox_game, "e5 f5 ,", "a1")), "e5 f5");
    CHECK_HAS(driver_screen(pasted(&bollox_game, "e5 q", "q")), "Pasted text does nothing here.");
}

TEST(a_paste_is_text_in_a_field_and_nothing_elsewhere)
{
    struct app *app = driver_menu("");

    driver_paste(app, LETTER);
    CHECK_HAS(driver_screen(app), "Pasted text does nothing here.");
    driver_choose(app, "Settings");
    driver_paste(app, LETTER LETTER);
    CHECK_INT(shell_run("test -e .config").status, 1);
    driver_keys(app, "q");
    driver_click_text(app, "Play Nodino");
    driver_select(app, " X ");
    driver_paste(app, "Zoë\tQ\nsecond line");
    driver_keys(app, "  ");
    CHECK_TEXT(app->session.settings.names[SIDE_FIRST], "Zoë Q");
    CHECK_TEXT(app->session.settings.names[SIDE_SECOND], "");
}

TEST(a_lesson_and_a_puzzle_take_one_pasted_move_at_a_time)
{
    struct app *app = driver_start();

    lesson_open(&app->stack, kit_of(&bollox_game), 0);
    driver_paste(app, "f4 g5");
    CHECK_HAS(driver_panel(app), "one move at a time");
    driver_paste(app, "f4\n");
    CHECK_HAS(driver_panel(app), "Right!");
    puzzle_open(&app->stack, kit_at(0), NULL);
    driver_keys(app, "t");
    driver_paste(app, LETTER);
    CHECK_HAS(driver_panel(app), "Nothing was pasted.");
    driver_paste(app, kit_at(0)->puzzles->puzzles[0].answer);
    CHECK_HAS(driver_panel(app), "Solved");
}
