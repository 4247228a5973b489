/* How quick and how light a full-screen program is. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"

enum {
    ROUNDS = 41,
    KEYS = 6,
    IDLE_TIME = 4000,
    MOST_SUBJECTS = 5,
};

enum figure {
    FIRST_FRAME,
    KEY_TIME,
    MOVE_BYTES,
    MEMORY,
    FIGURES,
};

struct subject {
    const char *name;
    char *const *argv;
    const char *keys[2]; /* to and fro */
    const char *move;
    double samples[FIGURES][ROUNDS];
};

static void sample(struct subject *subject, int round)
{
    struct pty pty;
    double times[KEYS];

    subject->samples[FIRST_FRAME][round] = bench_start(&pty, subject->argv).milliseconds;
    for (int key = 0; key < KEYS; key++)
        times[key] = bench_type(&pty, subject->keys[key % 2]).milliseconds;
    subject->samples[KEY_TIME][round] = bench_median(times, KEYS);
    subject->samples[MOVE_BYTES][round] = bench_type(&pty, subject->move).bytes;
    subject->samples[MEMORY][round] = bench_from_proc(&pty, "status", "VmHWM:") / 1024;
    bench_stop(&pty);
}

static void print_idle(const struct subject *subject)
{
    static const char *const wakes = "\nvoluntary_ctxt_switches:";
    struct pty pty;
    char bytes[4096];
    double written = 0;

    bench_start(&pty, subject->argv);
    bench_type(&pty, subject->move);

    const double woken = bench_from_proc(&pty, "status", wakes);
    const double busy = bench_from_proc(&pty, "schedstat", "");
    for (const double end = bench_now() + (double)IDLE_TIME; bench_now() < end;) {
        const ssize_t count = pty_read(&pty, bytes, sizeof bytes, 50);
        written += count > 0 ? (double)count : 0;
    }
    printf(" %8.1f %7.2f %7.0f\n",
           (bench_from_proc(&pty, "status", wakes) - woken) * 1000 / (double)IDLE_TIME,
           (bench_from_proc(&pty, "schedstat", "") - busy) / 1e4 / (double)IDLE_TIME,
           written * 1000 / (double)IDLE_TIME);
    bench_stop(&pty);
}

static void print_row(struct subject *subject, struct subject *peer)
{
    static const int decimals[FIGURES] = {2, 3, 0, 2};

    printf("%-10s", subject->name);
    for (int figure = 0; figure < FIGURES; figure++) {
        const double median = bench_median(subject->samples[figure], ROUNDS);

        printf(" %7.*f", decimals[figure], median);
        if (peer && figure != MOVE_BYTES)
            printf(" (%.2fx)", median / bench_median(peer->samples[figure], ROUNDS));
        else if (figure != MOVE_BYTES)
            printf("%8s", "");
    }
    print_idle(subject);
}

void bench_screens(char *program, char *const peer[])
{
    char *const nodino[] = {program, (char[]){"nodino"}, NULL};
    char *const bollox[] = {program, (char[]){"bollox"}, NULL};
    char *const menu[] = {program, NULL};
    struct subject subjects[MOST_SUBJECTS] = {
        {"nodino", nodino, {"\033OC", "\033OD"}, "53\r", {{0}}},
        {"bollox", bollox, {"\033OC", "\033OD"}, "e5\r", {{0}}},
        {"menu", menu, {"\033OB", "\033OA"}, "\033OB", {{0}}},
        {peer ? peer[0] : "", peer, {"\033OC", "\033OD"}, "5\033OC", {{0}}},
    };
    const int count = peer ? 4 : 3;

    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++)
            sample(&subjects[i], round);
    printf("%-10s %15s %15s %7s %15s %8s %7s %7s\n", "", "first frame, ms", "key, ms", "move, B",
           "peak memory, MB", "wakes/s", "CPU, %", "B/s");
    for (int i = 0; i < count; i++)
        print_row(&subjects[i], peer ? &subjects[count - 1] : NULL);
}
