/* A program on a bare pseudo-terminal, for what tmux would hide: its bytes, and a hang-up. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct pty {
    int master;
    pid_t child;
};

/* Runs a program. Unless the terminal controls it, a hang-up sends it no signal. */
bool pty_start(struct pty *pty, char *const argv[], int width, int height, bool controls);

/* Reads what comes within a time in milliseconds. Gives 0 if nothing does, and -1 at the end. */
ssize_t pty_read(const struct pty *pty, char *bytes, size_t size, int timeout);

#endif
