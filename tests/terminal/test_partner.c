/* The coach's thread, in the real program. */
#include "support/games.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(terminal_the_computer_wakes_the_loop_and_keys_stay_live_meanwhile)
{
    tmux_start(80, 24, "tavoliere bollox --computer second --level 5");
    tmux_expect("Black, place a stone.");
    tmux_keys("f5 ?");
    tmux_expect("The rules of Bollox");
    tmux_resize(120, 40);
    tmux_keys("q");
    tmux_expect("Computer (5) played");
    tmux_keys("t");
    tmux_expect("Tip: play");
    tmux_keys("  <C-c>");
    tmux_expect_exit(0);
}

TEST(terminal_a_finished_game_is_reviewed)
{
    tmux_start(80, 24, "tavoliere bollox");
    tmux_expect("Black, place a stone.");
    tmux_keys("a1 f3 a2 f4 a3 f5 a4 f6 k6 f7 v");
    tmux_expect("practise: ");
    tmux_choose("White, move 4");
    tmux_expect("What would you play?");
    tmux_keys("t");
    tmux_expect("In the game you played f6.");
    tmux_keys("qqq");
    tmux_expect_exit(0);
}
