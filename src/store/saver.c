#include "store/saver.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/thread.h"

/* The lock guards every field but `file`, which is the worker's while `is_running`. */
struct save_job {
    struct save_job *next;
    struct game_file file;
    char *text;
    bool is_due, is_running;
    bool has_play; /* a move, and not just a comment or a name, has yet to reach the disk */
    bool was_forked;
    int error;
};

static bool is_busy(const struct save_job *job)
{
    return job->is_due || job->is_running;
}

static void free_job(struct save_job *job)
{
    free(job->file.known.bytes);
    free(job->text);
    free(job);
}

/* The oldest job that is due, so that the files' times keep the games' order. */
static struct save_job *next_due(const struct saver *saver)
{
    struct save_job *due = NULL;

    for (struct save_job *job = saver->jobs; job; job = job->next)
        due = job->is_due ? job : due;
    return due;
}

/* Called with the lock, which it lets go of while the disk works. */
static void run_job(struct saver *saver, struct save_job *job)
{
    char *text = strdup(job->text);

    job->file.keeps_time = !job->has_play;
    job->is_due = job->has_play = false;
    job->is_running = true;
    pthread_mutex_unlock(&saver->lock);
    const int error = text ? game_file_store(&job->file, text) : ENOMEM;
    free(text);
    pthread_mutex_lock(&saver->lock);

    const bool is_news = error != job->error || job->file.was_forked != job->was_forked;
    job->error = error;
    job->has_play |= error && !job->file.keeps_time;
    job->was_forked = job->file.was_forked;
    job->is_running = false;
    pthread_cond_broadcast(&saver->changed);
    if (is_news && saver->on_news)
        saver->on_news();
}

static void *work(void *argument)
{
    struct saver *saver = argument;

    pthread_mutex_lock(&saver->lock);
    while (next_due(saver) || !saver->is_closing) {
        struct save_job *job = next_due(saver);
        if (job)
            run_job(saver, job);
        else
            pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

void saver_init(struct saver *saver, void (*on_news)(void))
{
    *saver = (struct saver){.on_news = on_news};
    pthread_mutex_init(&saver->lock, NULL);
    pthread_cond_init(&saver->changed, NULL);
}

void saver_free(struct saver *saver)
{
    pthread_mutex_lock(&saver->lock);
    saver->is_closing = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    if (saver->has_thread)
        pthread_join(saver->thread, NULL);
    while (saver->jobs) {
        struct save_job *job = saver->jobs;
        saver->jobs = job->next;
        free_job(job);
    }
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
}

void saver_begin(struct saver *saver, struct game_file file)
{
    struct save_job *fresh = calloc(1, sizeof *fresh);

    if (!fresh)
        abort(); /* to go on would save this game over the last one */
    pthread_mutex_lock(&saver->lock);
    fresh->file = file;
    fresh->next = saver->jobs;
    saver->jobs = fresh;
    for (struct save_job **link = &fresh->next; *link;) {
        struct save_job *job = *link;
        if (is_busy(job) || job->error) {
            link = &job->next;
        } else {
            *link = job->next;
            free_job(job);
        }
    }
    pthread_mutex_unlock(&saver->lock);
}

void saver_submit(struct saver *saver, char *text, bool is_play)
{
    pthread_mutex_lock(&saver->lock);
    free(saver->jobs->text);
    saver->jobs->text = text;
    saver->jobs->is_due = true;
    saver->jobs->has_play |= is_play;
    pthread_mutex_unlock(&saver->lock);
    saver_retry(saver);
}

void saver_retry(struct saver *saver)
{
    pthread_mutex_lock(&saver->lock);
    for (struct save_job *job = saver->jobs; job; job = job->next)
        job->is_due |= job->error != 0;
    if (!saver->has_thread && next_due(saver))
        saver->has_thread = thread_start(&saver->thread, work, saver);
    while (!saver->has_thread && next_due(saver)) /* with no thread, save here and now */
        run_job(saver, next_due(saver));
    pthread_mutex_unlock(&saver->lock);
    pthread_cond_broadcast(&saver->changed);
}

static bool has_work(const struct saver *saver)
{
    for (const struct save_job *job = saver->jobs; job; job = job->next)
        if (is_busy(job))
            return true;
    return false;
}

void saver_flush(struct saver *saver)
{
    pthread_mutex_lock(&saver->lock);
    while (has_work(saver))
        pthread_cond_wait(&saver->changed, &saver->lock);
    pthread_mutex_unlock(&saver->lock);
}

struct save_status saver_status(struct saver *saver)
{
    struct save_status status = {true, 0, false};

    pthread_mutex_lock(&saver->lock);
    const struct save_job *job = saver->jobs;
    if (job)
        status = (struct save_status){!is_busy(job) && !job->error, job->error, job->was_forked};
    pthread_mutex_unlock(&saver->lock);
    return status;
}

struct path saver_path(struct saver *saver)
{
    saver_flush(saver);
    return saver->jobs->file.path;
}

const char *saver_unsaved(struct saver *saver, size_t index, int *error)
{
    saver_flush(saver);
    for (const struct save_job *job = saver->jobs; job; job = job->next)
        if (job->error && index-- == 0) {
            *error = job->error;
            return job->text;
        }
    return NULL;
}
