/* The program on a bare pseudo-terminal. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/utf8.h"
#include "support/pty.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/tmux.h"

enum {
    MOST_OUTPUT = 1 << 20,
    PATIENCE = 20000,
};

/* `line` is the end of a line of sh, such as "TERM=vt100 tavoliere nodino". */
static struct pty start(const char *line, bool controls)
{
    char *const argv[] = {
        test_format("/bin/sh"), test_format("-c"),
        test_format("PATH=\"${TEST_PROGRAM%%/*}:$PATH\" exec env TERM=xterm-256color %s", line),
        NULL};
    struct pty pty;

    CHECK(pty_start(&pty, argv, 80, 24, controls));
    return pty;
}

/* Everything that is written until some text has been. */
static const char *read_until(const struct pty *pty, const char *text)
{
    char *output = test_allocate(MOST_OUTPUT + 1);

    for (size_t size = 0; !strstr(output, text);) {
        const ssize_t count = pty_read(pty, output + size, MOST_OUTPUT - size, PATIENCE);
        if (count <= 0)
            test_fail(HERE, "\"%s\" never came:\n%s", text, output);
        size += (size_t)count;
    }
    return output;
}

static void type(const struct pty *pty, const char *keys)
{
    CHECK_INT(write(pty->master, keys, strlen(keys)), strlen(keys));
}

static void expect_end(const struct pty *pty)
{
    int status = 0;

    for (int looks = 0; waitpid(pty->child, &status, WNOHANG) == 0;)
        if (!tmux_patience(&looks)) {
            kill(pty->child, SIGKILL);
            test_fail(HERE, "the program did not end");
        }
    CHECK(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

TEST(terminal_a_hang_up_ends_the_program_with_or_without_a_signal)
{
    for (int controls = 0; controls <= 1; controls++) {
        const struct pty pty = start("tavoliere nodino", controls);

        read_until(&pty, "leave");
        type(&pty, controls ? "11\r" : "99\r");
        read_until(&pty, "played");
        close(pty.master);
        expect_end(&pty);
        CHECK_HAS(saves_text(), controls ? "1. 11" : "1. 99");
    }
}

/* All that a short game of each kind writes, in Italian. */
static const char *output_of(const char *variables, const char *options)
{
    const struct pty pty =
        start(test_format("%s tavoliere --lang it %s", variables, options), true);
    const char *output = read_until(&pty, "Impostazioni");

    type(&pty, "\033[H\r55\r55");
    output = test_format("%s%s", output, read_until(&pty, "occupata"));
    type(&pty, "uqq\033[B\033[B\re5\re5\r");
    output = test_format("%s%s", output, read_until(&pty, "occupata"));
    type(&pty, "u\003");
    while (pty_read(&pty, test_allocate(4096), 4096, PATIENCE) > 0)
        continue;
    expect_end(&pty);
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

    CHECK_HAS(output_of("NO_COLOR=", ""), "48;5;179");
    CHECK(has_colour(eight) && !sets_attribute(eight, 38, 38) && !sets_attribute(eight, 90, 107));
    CHECK(!has_colour(output_of("NO_COLOR=1", "")));
    CHECK(!has_colour(output_of("", "--no-color")));
    CHECK(!has_colour(output_of("TERM=vt100", "")));
}

TEST(terminal_the_users_background_is_left_alone)
{
    const struct pty pty = start("TERM=xterm tavoliere nodino", true);
    const char *output = read_until(&pty, "leave");

    CHECK(has_colour(output) && !sets_attribute(output, 40, 48));
    close(pty.master);
    expect_end(&pty);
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
        const struct pty pty = start(test_format("%s nodino", calls[i]), true);

        CHECK_LACKS(read_until(&pty, "X, start in any board."), "\033");
        type(&pty, "53\n");
        CHECK_LACKS(read_until(&pty, "O, play in board 3"), "\033");
        type(&pty, i % 2 ? "\004" : "\003");
        expect_end(&pty);
    }
}
