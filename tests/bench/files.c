/* Many saved games, and large records. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tavoliere/record.h"

#include "bench/bench.h"
#include "match/results.h"

enum {
    ROUNDS = 11,
    GAMES = 5000,
};

/* All finished, which is the worst case: the menu must look at each for one to continue. */
static void fill_folder(const char *home, int games)
{
    char path[256];

    snprintf(path, sizeof path, "%s/tavoliere", home);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "%s/tavoliere/games", home);
    mkdir(path, 0700);
    for (int i = 0; i < games; i++) {
        snprintf(path, sizeof path, "%s/tavoliere/games/%d.txt", home, i);
        FILE *file = fopen(path, "w");
        if (!file)
            bench_fail("cannot write a game");
        fputs("[Format \"1\"]\n[Result \"1-0\"]\n\nf3 a1 f4 a3 f5 a5 f6 k6 f7\n", file);
        fclose(file);
    }
}

/* In milliseconds of CPU time: of every game, and then of none, since none has changed. */
static void time_results(double times[2])
{
    struct results results;

    results_init(&results, NULL);
    for (int i = 0; i < 2; i++) {
        const clock_t start = clock();

        results_update(&results);
        times[i] = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    results_free(&results);
}

static void time_menu(char *program, int games)
{
    static char home[200];
    double menu[ROUNDS];
    double list[ROUNDS];

    snprintf(home, sizeof home, "%s/%d", getenv("HOME"), games);
    mkdir(home, 0700);
    setenv("XDG_DATA_HOME", home, 1);
    fill_folder(home, games);
    for (int round = 0; round < ROUNDS; round++) {
        struct pty pty;

        menu[round] = bench_start(&pty, (char *const[]){program, NULL}).milliseconds;
        bench_type(&pty, "\033OF\033OA\033OA"); /* End, Up and Up: Saved games */
        list[round] = bench_type(&pty, "\r").milliseconds;
        bench_stop(&pty);
    }
    printf("%5d saved games: the menu opens in %.1f ms, the list in %.1f ms\n", games,
           bench_median(menu, ROUNDS), bench_median(list, ROUNDS));
    time_results(list);
    printf("      their results are read in %.1f ms, and checked again in %.1f ms\n", list[0],
           list[1]);
}

static double time_reading(const char *piece, size_t size)
{
    char *text = malloc(size);
    double times[ROUNDS];

    if (!text)
        bench_fail("out of memory");
    size -= size % strlen(piece);
    for (size_t at = 0; at < size; at++)
        text[at] = piece[at % strlen(piece)];
    for (int round = 0; round < ROUNDS; round++) {
        struct record record;
        struct record_error error;
        const double start = bench_now();

        if (!record_read(&record, &nodino_game, text, size, &error))
            bench_fail("a record was refused");
        times[round] = bench_now() - start;
        record_free(&record);
    }
    free(text);
    return bench_median(times, ROUNDS);
}

void bench_files(char *program)
{
    static const char *const pieces[] = {"[A \"b\"]", "{}", "1. "};

    putchar('\n');
    time_menu(program, 5);
    time_menu(program, GAMES);
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
        const double whole = time_reading(pieces[i], RECORD_MOST_BYTES);
        printf("1 MiB of %-7s is read in %.1f ms, %.1f times as long as a quarter of it\n",
               pieces[i], whole, whole / time_reading(pieces[i], RECORD_MOST_BYTES / 4));
    }
}
