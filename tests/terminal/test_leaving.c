/* Every way out leaves the terminal as it was. */
#include <signal.h>
#include <unistd.h>

#include "support/saves.h"
#include "support/shell.h"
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
    CHECK_HAS(saves_text(), "1. 55");
}

TEST(terminal_signals_leave)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGQUIT};

    for (size_t i = 0; i < COUNT(signals); i++) {
        start_a_game();
        CHECK(kill(tmux_pid(), signals[i]) == 0);
        tmux_expect_exit(0);
        CHECK_INT(saves_count(), i + 1);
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

TEST(terminal_control_z_gives_the_shell_its_terminal_and_fg_restores_the_screen)
{
    tmux_start(80, 24, "PS1='ready> ' sh -i");
    tmux_expect("ready>");
    tmux_bytes("tavoliere bollox --clock 5\r");
    tmux_expect("Black, place a stone.");
    tmux_keys("e5 ");
    tmux_expect("Black played e5.");
    tmux_keys("<C-z>");
    tmux_expect("Stopped");
    CHECK_TEXT(tmux_command("display -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}'"),
               "0 1 0\n");
    tmux_resize(120, 40);
    tmux_bytes("fg\r");
    tmux_expect("Clock stopped");
    tmux_expect("a1  ▌▐  a2");
    CHECK_TEXT(tmux_command("display -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}'"),
               "1 0 1\n");
    tmux_keys("<Down> ");
    tmux_expect("White played f5.");
    tmux_keys("qq");
    tmux_expect("ready>");
}

TEST(terminal_control_l_redraws)
{
    tmux_start(80, 24, "tavoliere bollox");
    const char *clean = tmux_expect("q leave");

    shell_ok(test_format("printf '\\033[HLITTER' > %s", tmux_command("display -p '#{pane_tty}'")));
    tmux_expect("LITTER");
    tmux_keys("<C-l>");
    tmux_expect(clean);
}
