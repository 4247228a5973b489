#include "support/bare.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"
#include "support/tmux.h"

enum {
    MOST_OUTPUT = 1 << 20,
};

struct pty bare_start(const char *line, bool controls)
{
    char *const argv[] = {
        test_format("/bin/sh"), test_format("-c"),
        test_format("PATH=\"${TEST_PROGRAM%%/*}:$PATH\" exec env TERM=xterm-256color %s", line),
        NULL};
    struct pty pty;

    CHECK(pty_start(&pty, argv, 80, 24, controls));
    return pty;
}

const char *bare_read_until(const struct pty *pty, const char *text)
{
    char *output = test_allocate(MOST_OUTPUT + 1);

    for (size_t size = 0; !strstr(output, text);) {
        const ssize_t count = pty_read(pty, output + size, MOST_OUTPUT - size, BARE_PATIENCE);
        if (count <= 0)
            test_fail(HERE, "\"%s\" never came:\n%s", text, output);
        size += (size_t)count;
    }
    return output;
}

void bare_type(const struct pty *pty, const char *keys)
{
    CHECK_INT(write(pty->master, keys, strlen(keys)), strlen(keys));
}

void bare_expect_end(const struct pty *pty)
{
    int status = 0;

    for (int looks = 0; waitpid(pty->child, &status, WNOHANG) == 0;)
        if (!tmux_patience(&looks)) {
            kill(pty->child, SIGKILL);
            test_fail(HERE, "the program did not end");
        }
    CHECK(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}
