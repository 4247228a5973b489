/* The mouse, the number pad and resizing, in the real program. */
#include <string.h>

#include "base/utf8.h"
#include "support/games.h"
#include "support/test.h"
#include "support/tmux.h"

/* Waits for some text, and clicks on it with xterm's wide reports: press and release at once. */
static void click(const char *text, int times)
{
    const char *screen = tmux_expect(text);
    int x = 1;
    int y = 1;

    for (const char *at = screen, *end = strstr(screen, text); at < end; x++)
        if (utf8_next(&at) == '\n') {
            x = 0;
            y++;
        }
    const char *once = test_format("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y);
    tmux_bytes(test_format("%s%s", once, times == 2 ? once : ""));
}

TEST(terminal_the_mouse_works_the_menu_cells_prompt_and_key_line_beyond_column_223)
{
    tmux_start(400, 60, "TERM=xterm-256color tavoliere");
    click("Play Bollox", 1);
    click("Enter play", 1);
    tmux_expect("Black, place a stone.");
    click("f10", 1);
    tmux_expect("Enter plays f10.");
    click("[f10]", 1);
    tmux_expect("Black played f10.");
    click("u undo", 1);
    tmux_expect("undone");
    tmux_keys(BOLLOX_CLASSIC " ");
    tmux_expect("White played e7.");
    click("e5", 2);
    click("e7    f5", 2);
    tmux_expect("5. e5xe7");
}

TEST(terminal_the_old_mouse_reports_work_too)
{
    tmux_start(80, 24, "tavoliere nodino");
    tmux_expect("X, start");
    tmux_bytes("\033[M $#\033[M#$#\033[M $#\033[M#$#");
    tmux_expect("X played 11.");
}

TEST(terminal_the_number_pad_works_with_num_lock_on_or_off)
{
    tmux_start(80, 24, "tavoliere nodino");
    tmux_expect("X, start");
    tmux_keys("<KP5><KP3><KPEnter>");
    tmux_expect("X played 53.");
    tmux_keys("<Home> <NPage> ");
    tmux_bytes("\033OE\033OM");
    tmux_expect("2. 19     95");

    tmux_start(80, 24, "TERM=vt100 tavoliere nodino --numpad");
    tmux_expect("X, start");
    tmux_keys("7<KP9> 13<KP2> ");
    tmux_expect("1. 13     38");
}

TEST(terminal_resizing_in_the_capture_prompt_keeps_it_open)
{
    static const struct {
        int width, height;
        const char *shows;
    } sizes[] = {{200, 60, "a2          a3"},
                 {60, 16, " 1 2 3 4 5"},
                 {20, 6, "60×16"},
                 {120, 40, "a2  ▌▐  a3"}};

    tmux_start(80, 24, "tavoliere bollox");
    tmux_expect("Black, place a stone.");
    tmux_keys(BOLLOX_CLASSIC " e5 <Tab>");
    tmux_expect("[e6]");
    for (size_t i = 0; i < COUNT(sizes); i++) {
        tmux_resize(sizes[i].width, sizes[i].height);
        tmux_expect(sizes[i].shows);
    }
    tmux_keys(" ");
    tmux_expect("5. e5xe6");
}

TEST(terminal_wide_letters_in_a_name_shift_nothing)
{
    tmux_start(80, 24, "tavoliere bollox --names 花子,Ugo");
    tmux_expect("花子             36 in hand\n");
    tmux_expect("Ugo              36 in hand\n");
}
