/* Saves games in a thread of its own, so that no key waits for the disk. */
#ifndef STORE_SAVER_H
#define STORE_SAVER_H

#include <pthread.h>

#include "store/game_file.h"

/* The fields are private. */
struct saver {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool has_thread, is_closing;
    struct save_job *jobs; /* the present game's, then earlier ones that are not yet safe */
    void (*on_news)(void);
};

struct save_status {
    bool is_safe; /* the disk has all that it was given */
    int error;    /* of the last attempt, or 0 */
    bool was_forked;
};

/* on_news may be NULL. It is called, from the thread, when an error or a fork comes or goes. */
void saver_init(struct saver *saver, void (*on_news)(void));
void saver_free(struct saver *saver);

/* Turns to another game, and takes over the file's memory. */
void saver_begin(struct saver *saver, struct game_file file);

/*
 * Takes over the present game's text. Only play moves the file's time on, not a comment or a name.
 * Whatever failed before is tried again too.
 */
void saver_submit(struct saver *saver, char *text, bool is_play);

/* Tries once more whatever has failed. */
void saver_retry(struct saver *saver);

/* Waits until everything has been tried. */
void saver_flush(struct saver *saver);

/* How the present game's saving stands. */
struct save_status saver_status(struct saver *saver);

/* Flushes, and gives the present game's path. */
struct path saver_path(struct saver *saver);

/* Flushes, and gives the text of each game that could not be saved, and why. NULL past the last. */
const char *saver_unsaved(struct saver *saver, size_t index, int *error);

#endif
