/* The real program loses no game, however it ends. */
#include <signal.h>

#include "support/bare.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/tmux.h"

TEST(terminal_a_killed_game_resumes_where_it_stopped)
{
    tmux_start(80, 24, TMUX_NOTE_PID "tavoliere bollox --names 'Niccolò, Luca' --clock 10");
    tmux_expect("Niccolò, place a stone.");
    tmux_keys(BOLLOX_CLASSIC " e5xe6 ");
    saves_expect("5. e5xe6");
    CHECK(kill(tmux_pid(), SIGKILL) == 0);
    tmux_expect("status 137");

    tmux_start(80, 24, "tavoliere resume");
    tmux_expect("Luca, play anywhere but e6.");
    tmux_expect("Clock stopped");
    tmux_keys("uuuuuuuu");
    tmux_expect("Luca's f5 undone");
    tmux_keys("<C-c>");
    tmux_expect("status 0");
    CHECK_HAS(saves_text(), "\n1. h5\n");
    CHECK_INT(saves_count(), 1);
}

TEST(terminal_a_kill_in_the_middle_of_saving_never_tears_the_record)
{
    for (int round = 0; round < 5; round++) {
        shell_ok("rm -rf " SAVES_FOLDER);
        tmux_start(80, 24, TMUX_NOTE_PID "tavoliere bollox");
        tmux_expect("Black, place a stone.");
        tmux_keys("f5 ");
        saves_expect("1. f5");
        tmux_keys("e5 ururururururururururururururururururururururururururururururururururur");
        CHECK(kill(tmux_pid(), SIGKILL) == 0);
        tmux_expect("status 137");
        CHECK_HAS(shell_ok("tavoliere show " SAVES_FOLDER "/*.txt"), "result: ongoing");
        CHECK_HAS(saves_text(), "\n1. f5");
    }
}

TEST(terminal_with_no_home_play_goes_on_and_leaving_prints_the_record)
{
    tmux_start(100, 24, "env -u HOME tavoliere nodino");
    tmux_expect("X, start");
    tmux_keys("55 51 ");
    tmux_expect("Not saved: HOME is not set.");
    tmux_keys("qq");
    tmux_expect_exit(1);
    tmux_expect("[Result \"*\"]\n\n1. 55 51\n");
}

TEST(terminal_a_piped_record_is_replayed_with_keys_from_the_terminal)
{
    tmux_start(80, 24, "printf '[First \"A\\033[2JB\"] 55 51' | tavoliere replay -");
    tmux_expect("0 of 2");
    tmux_keys("<Right>");
    tmux_expect("A [2JB played 55.");
    tmux_keys("q");
    tmux_expect_exit(0);
}

TEST(terminal_the_clock_runs_out_by_itself)
{
    tmux_start(80, 24, "tavoliere bollox --clock 0.02+1");
    tmux_expect("Clock stopped");
    tmux_keys("<Up>");
    tmux_expect("White wins: Black ran out of time.");
}

TEST(terminal_running_out_of_time_rings_the_bell_on_the_screen_and_in_line_mode)
{
    static const char *const options[] = {"--graphics off", "--plain"};

    for (size_t i = 0; i < COUNT(options); i++) {
        const struct pty pty =
            bare_start(test_format("tavoliere bollox --clock 0.01 %s", options[i]), true);

        bare_read_until(&pty, i ? "place a stone" : "0:00.6");
        bare_type(&pty, "\r");
        bare_read_until(&pty, "\a");
        bare_type(&pty, "\003");
        bare_expect_end(&pty);
    }
}

TEST(terminal_yesterdays_score_appears_by_itself_in_the_menu_and_in_a_game)
{
    saves_add("won.txt", 1, "[First \"Anna\"] [Second \"Luca\"] " BOLLOX_BLACK_WINS);
    tmux_start(80, 24, "tavoliere && tavoliere bollox --names anna,luca");
    tmux_expect("Luca 0 – 1 Anna");
    tmux_keys("q");
    tmux_expect("Score: anna 1 – 0 luca");
}

TEST(terminal_options_override_the_settings_for_one_run_and_a_bad_line_is_reported)
{
    const char *const settings = "language: it\nfirst: Eva\nclock: soon\n";

    shell_ok("mkdir -p .config/tavoliere");
    test_write_file(test_path(".config/tavoliere/settings.txt"), settings);
    tmux_start(200, 24, "tavoliere bollox --lang en");
    tmux_expect("Eva, place a stone.");
    tmux_expect("Line 3 of settings.txt is ignored.");
    tmux_keys("q");
    tmux_expect("settings.txt:3: this line was not understood, and is ignored: clock: soon");
    CHECK_TEXT(test_read_file(test_path(".config/tavoliere/settings.txt")), settings);
}
