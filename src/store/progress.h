/*
 * What each learner has done: one "kind: name" line each, with " @ Ada" after it unless it is the
 * nameless learner's. The file is only ever added to, so two instances, a damaged line or a later
 * version's lines can cost nothing.
 */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include <time.h>

#include "store/settings.h"

#define PROGRESS_FILE_NAME "progress.txt"

enum {
    MOST_LEARNERS = 64,
};

struct progress {
    char *log;            /* the file's text, and what this run has added; or NULL */
    size_t line_not_text; /* the first that is not UTF-8, or 0. Such a file is not added to */
    bool has_unsaved;

    /* One learner's part of the log. */
    char learner[NAME_SIZE];
    char *lines;  /* each between two line ends, and with no spaces; NULL if there are none */
    time_t since; /* their last fresh start, or 0 */

    char learners[MOST_LEARNERS][NAME_SIZE]; /* those with a name, the latest last */
    int learner_count;
};

/* It views the learner who was last chosen. A file that cannot be read counts as no progress. */
void progress_load(struct progress *progress);
void progress_parse(struct progress *progress, const void *bytes, size_t size);
void progress_free(struct progress *progress);

/* Turns to a learner, or with "" to the nameless one: for now, or for later runs too. */
void progress_view(struct progress *progress, const char *learner);
int progress_choose(struct progress *progress, const char *learner);

bool progress_has_learner(const struct progress *progress, const char *name);
time_t progress_since(const struct progress *progress, const char *learner);

/* Each of these returns 0 or an error. What cannot be stored still counts for this run. */
int progress_start_afresh(struct progress *progress);
int progress_copy(struct progress *progress, const char *from, const char *to);
int progress_rename(struct progress *progress, const char *from, const char *to);

/* The nameless learner's progress is offered once, to the first learner with a name. */
bool progress_offer_is_due(const struct progress *progress);
int progress_note_offer(struct progress *progress);

/* How far into the file the last line is that names something of a game; 0 if none does. */
size_t progress_last_of(const struct progress *progress, const char *game);

/* How an exercise has been done. Only the last earns a tick, and help later takes none away. */
enum credit {
    CREDIT_NONE,
    CREDIT_HELPED,
    CREDIT_SOLVED,
};

enum credit progress_credit(const struct progress *progress, const char *kind, const char *name);

/* Adds an exercise's line, whose kind is "KIND-helped" if there was help. */
int progress_finish(struct progress *progress, const char *kind, const char *name, bool was_helped);

#endif
