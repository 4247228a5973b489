/* Accidents at the keyboard, and terminals and shells that misbehave, in the real program. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "support/bare.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/tmux.h"

static void pause_for(long milliseconds)
{
    nanosleep(&(struct timespec){0, milliseconds * 1000 * 1000}, NULL);
}

/* With brackets only if the program has asked for them. */
static void paste(const char *text)
{
    test_write_file(test_path("pasted"), text);
    tmux_command("load-buffer pasted \\; paste-buffer -p");
}

TEST(terminal_a_paste_is_never_keys)
{
    tmux_start(80, 24, "tavoliere nodino");
    tmux_expect("X, start");
    paste("1. 55 51\n2. 15 53\n");
    tmux_expect("O played 53.");
    paste("Could you put us up on Sunday, about four?");
    tmux_expect("Nothing was pasted.");
    tmux_keys("qq");
    tmux_expect_exit(0);
    CHECK_HAS(saves_text(), "\n1. 55 51 2. 15 53\n");
    paste("after");
    CHECK_LACKS(tmux_expect("after"), "200~");
}

TEST(terminal_a_held_enter_plays_one_move_and_quick_typing_plays_all)
{
    const struct pty pty = bare_start("tavoliere bollox", true);

    bare_read_until(&pty, "leave");
    bare_type(&pty, "\r");
    pause_for(300);
    bare_type(&pty, "\r\r\r\r\r\r\r\r\r\r\r\ra1\ra2\ra3\rqq");
    bare_read_until(&pty, "\033[?2004l");
    bare_expect_end(&pty);
    CHECK_HAS(saves_text(), "\n1. f5 a1 2. a2 a3\n");
}

TEST(terminal_a_split_code_and_alt_play_nothing)
{
    const struct pty pty = bare_start("tavoliere bollox", true);

    bare_read_until(&pty, "leave");
    bare_type(&pty, "e5\r\033");
    pause_for(60);
    bare_type(&pty, "OB5\r\033u\033q\033qf5\rqq");
    bare_read_until(&pty, "\033[?2004l");
    bare_expect_end(&pty);
    CHECK_HAS(saves_text(), "\n1. e5 f5\n");
    CHECK_LACKS(saves_text(), "Undone");
}

static void start_under(const char *shell, const char *command)
{
    tmux_start(80, 24, test_format("HISTFILE= PS1='ready> ' %s", shell));
    tmux_expect("ready>");
    tmux_bytes(test_format("%s\r", command));
    tmux_expect("Black, place a stone.");
}

/* The parent stops at once, so the shell has the terminal, and may say `fg`, before we are done. */
TEST(terminal_control_z_and_fg_work_under_a_parent_that_stops_too)
{
    static const char *const shells[] = {"bash --norc -i", "sh -i"};
    static const char *const moves[] = {"a1", "k10", "a5", "k6", "f1", "f10"};

    for (size_t s = 0; s < COUNT(shells); s++) {
        start_under(shells[s], "sh -c 'tavoliere bollox --clock 9; :'");
        for (size_t i = 0; i < COUNT(moves); i++) {
            tmux_keys("<C-z>");
            tmux_expect_gone("in hand");
            tmux_bytes("fg\r");
            tmux_expect("Clock stopped");
            tmux_keys(test_format("%s ", moves[i]));
            tmux_expect(test_format("played %s.", moves[i]));
        }
        tmux_keys("qq");
        tmux_expect_gone("in hand");
        tmux_bytes("echo back$?\r");
        tmux_expect("back0");
    }
}

TEST(terminal_kill_ends_a_game_that_is_stuck_in_the_background)
{
    start_under("bash --norc -i", "tavoliere bollox");
    tmux_keys("e5 <C-z>");
    tmux_expect("Stopped");
    tmux_bytes("fg\r");
    tmux_expect("place a stone.");
    tmux_keys("f5 ");
    tmux_expect("played f5.");
    tmux_keys("<C-z>");
    tmux_expect_gone("in hand");
    tmux_bytes("bg; wait %1; echo still$((1+1))\r");
    CHECK_LACKS(tmux_expect("still2"), "in hand");
    tmux_bytes(
        "p=$(jobs -p); kill %1; while kill -0 $p 2>&-; do sleep 0.1; done; echo gone$((1+1))\r");
    tmux_expect("gone2");
    CHECK_TEXT(tmux_command("display -p '#{alternate_on} #{cursor_flag}'"), "0 1\n");
    CHECK_HAS(saves_text(), "f5\n");
}

TEST(terminal_a_signal_ends_a_game_that_is_stuck_on_a_write)
{
    static const struct {
        int number;
        const char *call, *prompt, *move, *played, *flood;
    } cases[] = {
        {SIGTERM, "tavoliere nodino", "leave", "11\r", "played", "\f"},
        {SIGHUP, "tavoliere nodino --plain", "start", "22\n", "played", "board\n"},
        {SIGINT, "tavoliere nodino", "leave", "33\r", "played", "\f"},
    };
    struct pty ptys[COUNT(cases)];

    for (size_t i = 0; i < COUNT(cases); i++) {
        ptys[i] = bare_start(cases[i].call, true);
        bare_read_until(&ptys[i], cases[i].prompt);
        bare_type(&ptys[i], cases[i].move);
        bare_read_until(&ptys[i], cases[i].played);

        const int slave = open(ptsname(ptys[i].master), O_RDWR | O_NOCTTY);
        CHECK(slave >= 0 && tcflow(slave, TCOOFF) == 0 && close(slave) == 0);
        bare_type(&ptys[i], cases[i].flood);
    }
    pause_for(200);
    for (size_t i = 0; i < COUNT(cases); i++)
        CHECK(kill(ptys[i].child, cases[i].number) == 0);
    for (size_t i = 0; i < COUNT(cases); i++) {
        bare_expect_end(&ptys[i]);
        CHECK_HAS(saves_text(), test_format("1. %.2s", cases[i].move));
    }
}

TEST(a_hang_up_that_nohup_ignores_stays_ignored)
{
    test_write_file(test_path("game"), "55 51 15 53");
    CHECK_HAS(
        shell_ok("trap '' HUP; tavoliere review game >out & p=$!; "
                 "while [ ! -s out ] && kill -HUP $p; do sleep 0.01; done; wait $p && cat out"),
        "2... 53 (O)");
}

TEST(terminal_signals_that_the_parent_had_blocked_still_arrive)
{
    sigset_t blocked;

    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    sigaddset(&blocked, SIGTERM);
    CHECK_INT(pthread_sigmask(SIG_BLOCK, &blocked, NULL), 0);

    const struct pty pty = bare_start("tavoliere bollox", true);
    bare_read_until(&pty, "leave");
    CHECK(ioctl(pty.master, TIOCSWINSZ, &(struct winsize){.ws_row = 10, .ws_col = 40}) == 0);
    bare_read_until(&pty, "needs");
    CHECK(kill(pty.child, SIGTERM) == 0);
    bare_expect_end(&pty);
}

TEST(closed_input_is_the_end_of_input_and_closed_output_is_an_error)
{
    CHECK_HAS(shell_ok("tavoliere bollox <&-"), "Black, place a stone.");
    CHECK_INT(shell_run("echo e5 | tavoliere bollox >&-").status, 1);
    CHECK_HAS(shell_ok("echo e5 | tavoliere bollox 2>&-"), "Black played e5.");
}

TEST(terminal_with_a_modern_name_and_no_entry_gets_the_full_screen)
{
    static const char *const names[] = {"xterm-ghostty.none", "foot-none", "wezterm-none"};

    for (size_t i = 0; i < COUNT(names); i++) {
        const struct pty pty = bare_start(test_format("TERM=%s tavoliere nodino", names[i]), true);

        CHECK_HAS(bare_read_until(&pty, "leave"), "38;5;");
        close(pty.master);
        bare_expect_end(&pty);
    }
}

TEST(terminal_line_mode_says_why_it_has_started_by_itself)
{
    static const char *const cases[][2] = {
        {"TERM=football tavoliere nodino", "does not know TERM=football"},
        {"TERM=dumb tavoliere nodino", "TERM=dumb cannot move its cursor"},
        {"sh -c 'echo board | tavoliere nodino; cat'", "the input is not a terminal"},
        {"sh -c 'tavoliere nodino | cat'", "the output is not a terminal"},
        {"tavoliere nodino --plain", ""},
    };

    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct pty pty = bare_start(cases[i][0], true);
        const char *output = bare_read_until(&pty, "X, start");

        CHECK_HAS(output, cases[i][1]);
        CHECK_INT(strstr(output, "line mode, because") != NULL, *cases[i][1] != '\0');
        bare_type(&pty, "\004");
        bare_expect_end(&pty);
    }
    CHECK_TEXT(shell_run("echo 55 | tavoliere nodino").err, "");
}

TEST(terminal_line_mode_breaks_lines_between_words_and_a_pipe_gets_them_whole)
{
    const struct pty pty = bare_start("tavoliere nodino --plain", true);

    CHECK_HAS(bare_read_until(&pty, "X, start"), "In a forced\r\nboard, the cell");
    bare_type(&pty, "\004");
    bare_expect_end(&pty);
    CHECK_HAS(shell_ok("tavoliere nodino </dev/null"), "In a forced board, the cell");
}
