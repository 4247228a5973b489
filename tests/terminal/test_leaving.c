/* Every way out leaves the terminal as it was. */
#include <signal.h>
#include <unistd.h>

#include "support/test.h"
#include "support/tmux.h"

static void start_a_game(void)
{
    tmux_start(80, 24, TMUX_NOTE_PID "tavoliere nodino");
    tmux_expect("X, start");
    tmux_keys("55 ");
    tmux_expect("X played 55.");
}

TEST(terminal_q_twice_leaves)
{
    start_a_game();
    tmux_keys("qq");
    tmux_expect_exit(0);
}

TEST(terminal_control_c_leaves)
{
    start_a_game();
    tmux_keys("<C-c>");
    tmux_expect_exit(0);
}

TEST(terminal_signals_leave)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGQUIT};

    for (size_t i = 0; i < COUNT(signals); i++) {
        start_a_game();
        CHECK(kill(tmux_pid(), signals[i]) == 0);
        tmux_expect_exit(0);
    }
}

TEST(terminal_is_restored_even_by_a_fatal_signal)
{
    start_a_game();
    CHECK(kill(tmux_pid(), SIGUSR1) == 0);
    tmux_expect_exit(128 + SIGUSR1);
}

TEST(terminal_a_small_window_gets_a_message_and_the_game_comes_back)
{
    start_a_game();
    tmux_resize(50, 10);
    tmux_expect("needs 60×16");
    tmux_resize(80, 24);
    tmux_expect("X played 55.");
}

TEST(terminal_that_cannot_draw_gets_a_message)
{
    tmux_start(100, 24, "TERM=dumb tavoliere");
    tmux_expect("(TERM=dumb) is unknown, or cannot draw");
    tmux_expect_exit(1);
}
