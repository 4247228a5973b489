/* What pictures cost, on a terminal that answers at once and draws nothing. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "bench/bench.h"
#include "draw/geometry.h"

enum {
    ROUNDS = 21,
    KEYS = 6,
    PATIENCE = 5000, /* milliseconds, for a picture */
    QUIET = 30,      /* and then for each next byte: less than a frame of the pulse */
    WARM_UP = 1000,  /* one swell of the pulse */
    IDLE_TIME = 4000,
    LONG_WARM_UP = 3000,
    LONG_IDLE_TIME = 10000, /* in which a sixel is mended once */
    MINUTE = 60000,
};

enum figure {
    FIRST_TIME,
    FIRST_BYTES,
    STEP_TIME,
    STEP_BYTES,
    MEMORY,
    FIGURES,
};

struct protocol {
    const char *name;
    const char *opening;  /* of a picture */
    const char *identity; /* its last answers in each round */
    int sixel_limit;
};

struct window {
    int columns, rows, cell_width, cell_height;
};

static const struct window usual = {80, 24, 11, 22};

static const struct protocol protocols[] = {
    {"xterm", "\033P", "\033P>|XTerm(379)\033\\\033[?62;4c", 1000},
    {"foot", "\033P", "\033P>|foot(1.13.1)\033\\\033[?62;4c", 10000},
    {"kitty", ",C=1", "\033P>|kitty(0.26.5)\033\\\033_Gi=1;OK\033\\\033[?62;c", 0},
    {"frames", "\033P", "\033[?62;4c", 0},
};

struct viewer {
    struct pty pty;
    const struct protocol *protocol;
    char answers[256];
    size_t asking, opening; /* how much of each code has just come */
    bool has_picture;
};

/* No code that we look for has its first byte again. */
static bool completes(const char *code, size_t *matched, char byte)
{
    *matched = byte == code[*matched] ? *matched + 1 : byte == code[0];
    return code[*matched] == '\0';
}

static void type(const struct viewer *viewer, const char *keys)
{
    if (write(viewer->pty.master, keys, strlen(keys)) < 0)
        bench_fail("cannot type");
}

static double view(struct viewer *viewer, int timeout)
{
    static char bytes[1 << 16];
    const struct protocol *protocol = viewer->protocol;
    const ssize_t count = pty_read(&viewer->pty, bytes, sizeof bytes, timeout);

    for (ssize_t i = 0; i < count; i++) {
        viewer->has_picture |= completes(protocol->opening, &viewer->opening, bytes[i]);
        if (completes("\033[c", &viewer->asking, bytes[i]))
            type(viewer, viewer->answers);
    }
    return count > 0 ? (double)count : 0;
}

static struct burst view_picture(struct viewer *viewer, double start)
{
    struct burst burst = {0, 0};

    viewer->has_picture = false;
    for (double count; (count = view(viewer, viewer->has_picture ? QUIET : PATIENCE)) > 0;)
        burst = (struct burst){bench_now() - start, burst.bytes + count};
    if (!viewer->has_picture)
        bench_fail("no picture came");
    return burst;
}

static double view_for(struct viewer *viewer, int time)
{
    double bytes = 0;

    for (const double end = bench_now() + time; bench_now() < end;)
        bytes += view(viewer, QUIET);
    return bytes;
}

static struct burst start(struct viewer *viewer, const struct protocol *protocol,
                          struct window window, char *const argv[])
{
    const double now = bench_now();
    const int width = window.columns * window.cell_width;
    const int height = window.rows * window.cell_height;

    *viewer = (struct viewer){.protocol = protocol};
    snprintf(viewer->answers, sizeof viewer->answers,
             "\033[2;3R\033]11;rgb:1c/1c/1c\033\\\033[6;%d;%dt\033[4;%d;%dt\033[?2;0;%d;%dS%s",
             window.cell_height, window.cell_width, height, width,
             min_of(width, protocol->sixel_limit), min_of(height, protocol->sixel_limit),
             protocol->identity);
    if (!pty_start(&viewer->pty, argv, window.columns, window.rows, true))
        bench_fail("cannot open a pseudo-terminal");
    return view_picture(viewer, now);
}

static struct burst press(struct viewer *viewer, const char *keys)
{
    const double now = bench_now();

    type(viewer, keys);
    return view_picture(viewer, now);
}

/* Without animation, since a frame of the pulse would be taken for the answer to a key. */
static void print_costs(const struct protocol *protocol, char *program, char *game,
                        const char *move)
{
    char *const argv[] = {program, game, (char[]){"--no-animation"}, NULL};
    double samples[FIGURES][ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        struct viewer viewer;
        const struct burst first = start(&viewer, protocol, usual, argv);
        double times[KEYS];

        samples[FIRST_TIME][round] = first.milliseconds;
        samples[FIRST_BYTES][round] = first.bytes / 1000;
        samples[STEP_BYTES][round] = 0;
        press(&viewer, move);
        for (int key = 0; key < KEYS; key++) {
            const struct burst step =
                press(&viewer, (char[]){'\033', 'O', "CBDDAA"[key], '\0'}); /* each to a new cell */

            times[key] = step.milliseconds;
            if (step.bytes / 1000 > samples[STEP_BYTES][round])
                samples[STEP_BYTES][round] = step.bytes / 1000;
        }
        samples[STEP_TIME][round] = bench_median(times, KEYS);
        samples[MEMORY][round] = bench_from_proc(&viewer.pty, "status", "VmHWM:") / 1024;
        bench_stop(&viewer.pty);
    }
    for (int figure = 0; figure < FIGURES; figure++)
        printf(" %9.1f", bench_median(samples[figure], ROUNDS));
}

static void print_idle(struct viewer *viewer, int time)
{
    static const char *const wakes = "\nvoluntary_ctxt_switches:";
    const double woken = bench_from_proc(&viewer->pty, "status", wakes);
    const double busy = bench_from_proc(&viewer->pty, "schedstat", "");
    const double bytes = view_for(viewer, time);

    printf(" %8.1f %7.2f %7.1f\n",
           (bench_from_proc(&viewer->pty, "status", wakes) - woken) * 1000 / time,
           (bench_from_proc(&viewer->pty, "schedstat", "") - busy) / 1e4 / time, bytes / time);
    bench_stop(&viewer->pty);
}

static void print_games(char *program)
{
    struct {
        char name[8];
        const char *move;
    } games[] = {{"nodino", "53\r"}, {"bollox", "e5\r"}};
    struct viewer viewer;

    printf("\n%-13s %9s %9s %9s %9s %9s %8s %7s %7s\n", "pictures", "first, ms", "first, kB",
           "step, ms", "step, kB", "peak, MB", "wakes/s", "CPU, %", "kB/s");
    for (size_t p = 0; p < sizeof protocols / sizeof *protocols; p++)
        for (size_t g = 0; g < sizeof games / sizeof *games; g++) {
            printf("%s %-6s", games[g].name, protocols[p].name);
            print_costs(&protocols[p], program, games[g].name, games[g].move);
            start(&viewer, &protocols[p], usual, (char *const[]){program, games[g].name, NULL});
            type(&viewer, games[g].move);
            view_for(&viewer, WARM_UP);
            print_idle(&viewer, IDLE_TIME);
        }
}

/* A new game of Nodino, in which all nine boards pulse, after some keys and some time. */
static void print_pulse(char *program, const struct protocol *protocol, struct window window,
                        const char *title, const char *keys, int wait)
{
    struct viewer viewer;

    start(&viewer, protocol, window, (char *const[]){program, (char[]){"nodino"}, NULL});
    type(&viewer, keys);
    view_for(&viewer, wait);
    printf("%3dx%-3d of %2dx%-2d %-6s %-10s %9.1f", window.columns, window.rows, window.cell_width,
           window.cell_height, protocol->name, title,
           bench_from_proc(&viewer.pty, "status", "VmHWM:") / 1024);
    print_idle(&viewer, LONG_IDLE_TIME);
}

static void print_pulses(char *program)
{
    const struct window windows[] = {
        usual, {174, 49, 11, 22}, {240, 67, 16, 32}, {480, 134, 8, 16}, {500, 200, 16, 32}};

    printf("\n%-34s %9s %8s %7s %7s\n", "the pulse of nine boards", "peak, MB", "wakes/s", "CPU, %",
           "kB/s");
    for (size_t w = 0; w < sizeof windows / sizeof *windows; w++)
        for (size_t p = 0; p < sizeof protocols / sizeof *protocols; p++)
            print_pulse(program, &protocols[p], windows[w], "", "", LONG_WARM_UP);
    print_pulse(program, protocols, usual, "one board", "53\r", LONG_WARM_UP);
    print_pulse(program, protocols, windows[2], "one board", "53\r", LONG_WARM_UP);
    print_pulse(program, protocols, usual, "no focus", "\033[O", LONG_WARM_UP);
    print_pulse(program, protocols, usual, "a minute", "", MINUTE + WARM_UP);
}

void bench_pictures(char *program)
{
    print_games(program);
    print_pulses(program);
}
