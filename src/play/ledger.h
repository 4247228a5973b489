/*
 * What the saved games say: who played, when, and who won. Scores and standings are worked out from
 * it, and it is stored nowhere. The first reading has a thread, and later ones open only the files
 * that have changed.
 */
#ifndef PLAY_LEDGER_H
#define PLAY_LEDGER_H

#include <pthread.h>
#include <stdatomic.h>

#include "play/tags.h"
#include "store/catalogue.h"

struct ledger_entry {
    const struct game *game; /* NULL if the file is damaged */
    struct contestant sides[2];
    struct outcome outcome;
    struct day day;
    size_t turns;
    bool counts;        /* it has a result, and that belongs in scores and standings */
    bool is_discounted; /* it is marked as one that does not count */
    bool has_favour[2]; /* the side began with a head start, or in a position that was set up */
};

struct ledger {
    /* Once it is ready. */
    struct catalogue catalogue;
    struct ledger_entry *entries; /* one for each of the catalogue's */
    int error;                    /* that kept games from being listed, or 0 */

    /* Private. */
    void (*on_news)(void);
    pthread_t thread;
    bool is_wanted, has_thread;
    atomic_bool is_read, is_cancelled;
};

/* The thread calls on_news when it is done. With NULL there is no thread, and callers wait. */
void ledger_init(struct ledger *ledger, void (*on_news)(void));
void ledger_free(struct ledger *ledger);

/* Whether the first reading is over. If not, it is asked for. */
bool ledger_is_ready(struct ledger *ledger);

/* Begins the first reading if it has been asked for. Call it after a frame, which it would slow. */
void ledger_attend(struct ledger *ledger);

/* Waits for the first reading, and catches up with the disk. */
void ledger_update(struct ledger *ledger);

struct ledger_entry ledger_entry_of(const struct record *record);

/* The level that a person beat with no favour, and the highest such at a game; 0 if none. */
int ledger_entry_level_beaten(const struct ledger_entry *entry);
int ledger_level_beaten(const struct ledger *ledger, const struct game *game);

#endif
