/* The program on a bare pseudo-terminal. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/pty.h"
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
        close(pty.master);
        expect_end(&pty);
    }
}
