/*
 * What the saved games say: who played, when, and who won. Scores and standings are worked out from
 * it, and it is stored nowhere. The first reading has a thread, and later ones open only the files
 * that have changed.
 */
#ifndef MATCH_RESULTS_H
#define MATCH_RESULTS_H

#include <pthread.h>
#include <stdatomic.h>

#include "match/tags.h"
#include "store/catalogue.h"

struct result {
    const struct game *game; /* NULL if the file is damaged */
    uint64_t identity;
    struct player sides[2];
    struct outcome outcome;
    struct day day;
    size_t turns;
    int level;          /* at which the computer played, or 0 */
    bool is_of_old;     /* saved with no identity, by a release that had no learners */
    bool counts;        /* it has a result, and that belongs in scores and standings */
    bool is_uncounted;  /* it is marked as one that does not count */
    bool is_helped;     /* against the computer, with a tip or an undo */
    bool is_copy;       /* it would count, but an older file holds the same game */
    bool has_favour[2]; /* the side began with a head start, or in a position that was set up */
};

struct results {
    /* Once it is ready. */
    struct catalogue catalogue;
    struct result *entries; /* one for each of the catalogue's */
    int error;              /* that kept games from being listed, or 0 */

    /* Private. */
    void (*on_news)(void);
    pthread_t thread;
    bool is_wanted, has_thread;
    atomic_bool is_read, is_cancelled;
};

/* The thread calls on_news when it is done. With NULL there is no thread, and callers wait. */
void results_init(struct results *results, void (*on_news)(void));
void results_free(struct results *results);

/* Whether the first reading is over. If not, it is asked for. */
bool results_is_ready(struct results *results);

/* Begins the first reading if it has been asked for. Call it after a frame, which it would slow. */
void results_attend(struct results *results);

/* Waits for the first reading, and catches up with the disk. */
void results_update(struct results *results);

/* The one rule for whether a game counts. */
struct result result_of(const struct record *record);

/* Whether this is the file through which its game counts. */
static inline bool result_stands(const struct result *result)
{
    return result->counts && !result->is_copy;
}

/* Where a game's result stands; the number of files if it has none. */
size_t results_find(const struct results *results, uint64_t identity);

/* How many files cannot be read. */
size_t results_damaged(const struct results *results);

#endif
