/* bench PROGRAM [PEER...]: every figure is a median, and the subjects take turns. */
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench/bench.h"

enum {
    PATIENCE = 5000, /* milliseconds, for the first byte */
    QUIET = 15,      /* and then for each next one: less than a frame of the pulse */
};

double bench_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double values[], size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

void bench_fail(const char *why)
{
    fprintf(stderr, "bench: %s\n", why);
    exit(EXIT_FAILURE);
}

/* A pause counts as the end only once `least` bytes have come: set-up codes are not a frame. */
static struct burst read_burst(const struct pty *pty, double start, double least)
{
    static char bytes[1 << 16];
    struct burst burst = {0, 0};

    for (ssize_t count;
         (count = pty_read(pty, bytes, sizeof bytes, burst.bytes < least ? PATIENCE : QUIET)) > 0;)
        burst = (struct burst){bench_now() - start, burst.bytes + (double)count};
    if (burst.bytes < least)
        bench_fail("a program drew nothing");
    return burst;
}

struct burst bench_start(struct pty *pty, char *const argv[])
{
    const double start = bench_now();

    if (!pty_start(pty, argv, 80, 24, true))
        bench_fail("cannot open a pseudo-terminal");
    return read_burst(pty, start, 300);
}

struct burst bench_type(const struct pty *pty, const char *keys)
{
    const double start = bench_now();

    if (write(pty->master, keys, strlen(keys)) < 0)
        bench_fail("cannot type");
    return read_burst(pty, start, 1);
}

void bench_stop(const struct pty *pty)
{
    kill(pty->child, SIGKILL);
    waitpid(pty->child, NULL, 0);
    close(pty->master);
}

double bench_from_proc(const struct pty *pty, const char *file, const char *label)
{
    char text[4096];

    snprintf(text, sizeof text, "/proc/%ld/%s", (long)pty->child, file);
    FILE *stream = fopen(text, "r");
    if (!stream)
        bench_fail("cannot read /proc");
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    fclose(stream);
    if (!strstr(text, label))
        bench_fail("/proc lacks a figure");
    return strtod(strstr(text, label) + strlen(label), NULL);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    (void)info, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    static const char *const variables[] = {"HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                            "XDG_CONFIG_HOME"};
    char home[] = "/tmp/tavoliere-XXXXXX";

    if (argc < 2 || !mkdtemp(home))
        bench_fail("usage: bench PROGRAM [PEER...]");
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++)
        setenv(variables[i], home, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("TMUX");
    unsetenv("STY");
    bench_screens(argv[1], argc > 2 ? argv + 2 : NULL);
    bench_pictures(argv[1]);
    bench_files(argv[1]);
    bench_coach(argv[1], getenv("BEFORE"));
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
