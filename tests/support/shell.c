#include "support/shell.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

static void redirect(int descriptor, const char *path, int flags)
{
    const int opened = open(path, flags, 0600);

    if (opened < 0 || dup2(opened, descriptor) < 0)
        _exit(126);
    close(opened);
}

struct output shell_run(const char *command)
{
    const char *out = test_path("shell.out");
    const char *err = test_path("shell.err");
    const char *line = test_format(
        "PATH=\"${TEST_PROGRAM%%/*}:$PATH\"; cd \"$TEST_SCRATCH\" || exit; %s", command);
    const pid_t child = fork();
    int status = 0;

    CHECK(child >= 0);
    if (child == 0) {
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (struct output){WEXITSTATUS(status), test_read_file(out), test_read_file(err)};
}

const char *shell_ok(const char *command)
{
    const struct output output = shell_run(command);

    if (output.status != 0)
        test_fail(HERE, "%s\ngave status %d:\n%s%s", command, output.status, output.out,
                  output.err);
    return output.out;
}

const char *shell_typing(const char *arguments, const char *lines)
{
    return shell_ok(test_format("printf '%%s\\n' %s | tr _ ' ' | tavoliere %s", lines, arguments));
}
