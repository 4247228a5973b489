#include "tools/solver/crew.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/thread.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void (*crew_work)(struct memory *memory);

void *crew_need(void *memory)
{
    if (!memory) {
        fputs("There is not enough memory.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static void *run(void *unused)
{
    struct memory *memory = crew_need(bollox_memory_create(&bollox_weights));

    crew_work(memory);
    free(memory);
    return unused;
}

void crew_run(void (*work)(struct memory *memory))
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    pthread_t *threads = crew_need(calloc(cores > 1 ? (size_t)cores : 1, sizeof *threads));
    long started = 0;

    crew_work = work;
    while (started < cores - 1 && thread_start(&threads[started], run, NULL))
        started++;
    run(NULL);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(threads);
}

void crew_lock(void)
{
    pthread_mutex_lock(&lock);
}

void crew_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

void crew_print_line(const struct history *line)
{
    char text[GAME_MOVE_SIZE];

    for (size_t ply = 0; ply < history_length(line); ply++) {
        bollox_format(history_move(line, ply), text);
        printf(" %s", text);
    }
}
