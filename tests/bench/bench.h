/* The benchmarks. They read /proc, so they need Linux. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "support/pty.h"

/* What a program wrote before it fell quiet. */
struct burst {
    double milliseconds; /* until its last byte */
    double bytes;
};

double bench_now(void);
double bench_median(double values[], size_t count);
_Noreturn void bench_fail(const char *why);

/* Starts a program at 80×24, and waits for its first frame. */
struct burst bench_start(struct pty *pty, char *const argv[]);
struct burst bench_type(const struct pty *pty, const char *keys);
void bench_stop(const struct pty *pty);

/* A number from a file of the process in /proc, after a label. */
double bench_from_proc(const struct pty *pty, const char *file, const char *label);

/* Each prints a table. `peer` is a command to measure beside ours, or NULL. */
void bench_screens(char *program, char *const peer[]);
void bench_pictures(char *program);
void bench_files(char *program);

/* `before` may be NULL, or an older build whose reviews are timed beside ours. */
void bench_coach(char *program, char *before);

#endif
