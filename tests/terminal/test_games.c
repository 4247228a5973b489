/* Whole games, typed into the real program. */
#include "support/games.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(terminal_nodino_is_played_from_the_menu_to_a_win)
{
    tmux_start(80, 24, "tavoliere");
    tmux_choose("Play Nodino");
    tmux_choose("Start");
    tmux_expect("X, start in any board.");
    tmux_keys(NODINO_X_WINS " ");
    tmux_expect("X wins");
    tmux_keys("u");
    tmux_expect("The result stands.");
    tmux_keys("rq");
    tmux_expect("Play Nodino");
    tmux_keys("q");
    tmux_expect_exit(0);
}

TEST(terminal_the_pulse_changes_with_no_key_pressed)
{
    tmux_start(80, 24, "tavoliere nodino");
    tmux_expect("X, start");
    tmux_keys("53 ");
    tmux_expect("O, play in board 3");
    tmux_expect("1. 53");

    const char *text = tmux_screen(false);
    tmux_expect_change(tmux_expect_change(tmux_screen(true)));
    CHECK_TEXT(tmux_screen(false), text);
}

TEST(terminal_each_of_the_four_stones_of_the_classic_example_is_taken)
{
    static const char *const ways[][2] = {
        {"<Right>", "e6"}, {"<Tab><Tab>", "e7"}, {"f5", "f5"}, {"<Left>", "g5"}};

    tmux_start(80, 24, "tavoliere bollox");
    tmux_expect("Black, place a stone.");
    tmux_keys(BOLLOX_CLASSIC " ");
    for (size_t i = 0; i < COUNT(ways); i++) {
        tmux_keys("e5  ");
        tmux_expect("e6    e7    f5    g5");
        tmux_keys(test_format("%s ", ways[i][0]));
        tmux_expect(test_format("5. e5x%s", ways[i][1]));
        tmux_expect(test_format("White, play anywhere but %s.", ways[i][1]));
        tmux_keys("u");
    }
    tmux_keys("e5 <Escape>");
    tmux_expect("e5 taken back.");
}

TEST(terminal_a_pasted_game_of_bollox_counts_every_key_in_italian)
{
    tmux_start(80, 24, "LANG=it_IT.UTF-8 tavoliere bollox");
    tmux_expect("Nero, posa una pedina.");
    tmux_bytes(test_format("%s\r\n", games_case(&bollox_game, "empty-hand-is-a-draw")));
    tmux_expect("Pareggio: il Nero non ha più");
}

TEST(terminal_unknown_escape_sequences_and_stray_bytes_type_nothing)
{
    tmux_start(80, 24, "tavoliere bollox");
    tmux_expect("Black, place a stone.");
    tmux_bytes("e\033[99;9A\xFF\xC3"
               "5\023\r");
    tmux_expect("Black played e5.");
}
