/* The program on a bare pseudo-terminal. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "support/bare.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

TEST(terminal_a_hang_up_ends_the_program_with_or_without_a_signal)
{
    for (int controls = 0; controls <= 1; controls++) {
        const struct pty pty = bare_start("tavoliere nodino", controls);

        bare_read_until(&pty, "leave");
        bare_type(&pty, controls ? "11\r" : "99\r");
        bare_read_until(&pty, "played");
        close(pty.master);
        bare_expect_end(&pty);
        CHECK_HAS(saves_text(), controls ? "1. 11" : "1. 99");
    }
}

/* All that a short game of each kind writes, in Italian. */
static const char *output_of(const char *variables, const char *options)
{
    const struct pty pty =
        bare_start(test_format("%s tavoliere --lang it %s", variables, options), true);
    const char *output = bare_read_until(&pty, "Impostazioni");

    bare_type(&pty, "\033[H\r\r55\r55");
    output = test_format("%s%s", output, bare_read_until(&pty, "occupata"));
    bare_type(&pty, "uqq\033[B\033[B\r\re5\re5\r");
    output = test_format("%s%s", output, bare_read_until(&pty, "occupata"));
    bare_type(&pty, "u\003");
    while (pty_read(&pty, test_allocate(4096), 4096, BARE_PATIENCE) > 0)
        continue;
    bare_expect_end(&pty);
    shell_ok("rm -rf " SAVES_FOLDER);
    return output;
}

/* Whether any sequence that sets attributes has a number in that range. */
static bool sets_attribute(const char *output, long lowest, long highest)
{
    for (const char *at = output; (at = strstr(at, "\033["));) {
        at += 2;
        for (char *end = NULL; at[strspn(at, "0123456789;")] == 'm' && *at != 'm';
             at = end + (*end == ';')) {
            const long number = strtol(at, &end, 10);
            if (number >= lowest && number <= highest)
                return true;
        }
    }
    return false;
}

static bool has_colour(const char *output)
{
    return sets_attribute(output, 30, 38) || sets_attribute(output, 40, 48) ||
           sets_attribute(output, 90, 107);
}

TEST(terminal_colours_keep_to_what_the_terminal_and_the_user_allow)
{
    const char *eight = output_of("TERM=xterm", "");

    CHECK_HAS(output_of("NO_COLOR=", ""), "48;5;180");
    CHECK(has_colour(eight) && !sets_attribute(eight, 38, 38) && !sets_attribute(eight, 90, 107));
    CHECK(!has_colour(output_of("NO_COLOR=1", "")));
    CHECK(!has_colour(output_of("", "--no-color")));
    CHECK(!has_colour(output_of("TERM=vt100", "")));
}

/* The entry is made here, since few systems install one. Before 6.1, ncurses cannot hold it. */
TEST(terminal_with_direct_colour_gets_each_colour_exactly)
{
    test_write_file(test_path("entry"),
                    "direct|direct colour,\n\tcolors#0x1000000, pairs#0x7FFF, RGB,\n"
                    "\tsetaf=<ink %p1%06x>, setab=<paper %p1%06x>, use=xterm-256color,\n");
    shell_ok(test_format("tic -x -o '%s' '%s'", test_path("terminfo"), test_path("entry")));

    const char *variables = test_format("TERMINFO='%s' TERM=direct", test_path("terminfo"));
    const bool is_held = strstr(shell_ok(test_format("%s tput colors", variables)), "16777216");
    const char *output = output_of(variables, "");
    CHECK_HAS(output, is_held ? "<paper ddb67e>" : "<paper 000000>");
    CHECK_HAS(output, is_held ? "<paper 010000>" : "<ink 000007>"); /* 0 is the user's own black */
}

TEST(terminal_the_users_background_is_left_alone)
{
    const struct pty pty = bare_start("TERM=xterm tavoliere nodino", true);
    const char *output = bare_read_until(&pty, "leave");

    CHECK(has_colour(output) && !sets_attribute(output, 40, 48));
    close(pty.master);
    bare_expect_end(&pty);
}

TEST(terminal_only_ascii_is_written_when_asked_or_outside_utf_8)
{
    const char *const outputs[] = {output_of("", "--ascii"), output_of("LC_ALL=C", ""),
                                   output_of("LANG=it_IT.ISO-8859-1", "")};

    for (size_t i = 0; i < COUNT(outputs); i++) {
        CHECK_HAS(outputs[i], "e' occupata");
        for (const char *rest = outputs[i]; *rest;)
            CHECK(utf8_next(&rest) < 0x80);
    }
}

TEST(terminal_the_linux_console_gets_its_own_glyphs)
{
    /* With the mouse, ncurses would load gpm, which leaks and so fails the sanitizer's run. */
    const char *output = output_of("TERM=linux", "--no-mouse");

    CHECK_HAS(output, "è occupata");
    CHECK_HAS(output, "┌");
    CHECK_LACKS(output, "╭");
}

TEST(terminal_the_mouse_is_asked_for_unless_refused)
{
    CHECK_HAS(output_of("", ""), "1000h");
    CHECK_LACKS(output_of("", "--no-mouse"), "1000h");
}

TEST(terminal_that_cannot_draw_gets_line_mode_and_no_escape_code)
{
    static const char *const calls[] = {"TERM=dumb tavoliere", "TERM=no-such tavoliere",
                                        "TERM= tavoliere", "tavoliere --plain"};

    for (size_t i = 0; i < COUNT(calls); i++) {
        const struct pty pty = bare_start(test_format("%s nodino", calls[i]), true);

        CHECK_LACKS(bare_read_until(&pty, "X, start in any board."), "\033");
        bare_type(&pty, "53\n");
        CHECK_LACKS(bare_read_until(&pty, "O, play in board 3"), "\033");
        bare_type(&pty, i % 2 ? "\004" : "\003");
        bare_expect_end(&pty);
    }
}

TEST(terminal_a_position_is_copied_with_osc_52)
{
    const struct pty pty = bare_start("tavoliere study --position '" NODINO_SET_UP "'", true);
    const char *encoded = shell_ok("echo position | tavoliere study --position '" NODINO_SET_UP
                                   "' | grep / | tr -d '\\n' | base64 | tr -d '\\n'");

    bare_read_until(&pty, "leave");
    bare_type(&pty, "y");
    CHECK_HAS(bare_read_until(&pty, encoded), test_format("\033]52;c;%s", encoded));
    CHECK(strlen(encoded) > 100);
    bare_type(&pty, "q");
    bare_expect_end(&pty);
}
