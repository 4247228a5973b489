#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static void become_program(int slave, char *const argv[], bool controls)
{
    setsid();
    if (controls)
        ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    close(slave);
    execvp(argv[0], argv);
    _exit(127);
}

bool pty_start(struct pty *pty, char *const argv[], int width, int height, bool controls)
{
    const struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};

    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0)
        return false;
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);

    const int slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    if (slave < 0 || ioctl(slave, TIOCSWINSZ, &size) != 0)
        return false;
    pty->child = fork();
    if (pty->child == 0)
        become_program(slave, argv, controls);
    close(slave);
    return pty->child > 0;
}

ssize_t pty_read(const struct pty *pty, char *bytes, size_t size, int timeout)
{
    struct pollfd watched = {pty->master, POLLIN, 0};

    if (poll(&watched, 1, timeout) <= 0)
        return 0;

    const ssize_t count = read(pty->master, bytes, size);
    return count > 0 ? count : -1;
}
