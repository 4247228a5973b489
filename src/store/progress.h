/*
 * What has been done, one "kind: name" line each. The file is only ever added to, so two
 * instances, a damaged line or a later version's lines can cost nothing.
 */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

#define PROGRESS_FILE_NAME "progress.txt"

struct progress {
    char *lines; /* each between two line ends, and with no spaces; NULL if there are none */
    size_t line_not_text; /* the first that is not UTF-8, or 0. Such a file is not added to */
};

/* A file that is missing or cannot be read counts as no progress. */
void progress_load(struct progress *progress);
void progress_parse(struct progress *progress, const void *bytes, size_t size);
void progress_free(struct progress *progress);

/* How far into the file the last line is that names something of a game; 0 if none does. */
size_t progress_last_of(const struct progress *progress, const char *game);

/* How an exercise has been done. Only the last earns a tick, and help later takes none away. */
enum credit {
    CREDIT_NONE,
    CREDIT_HELPED,
    CREDIT_SOLVED,
};

enum credit progress_credit(const struct progress *progress, const char *kind, const char *name);

/*
 * Adds an exercise's line, whose kind is "KIND-helped" if there was help. It counts for this run
 * even if it cannot be stored. Returns 0 or an error.
 */
int progress_finish(struct progress *progress, const char *kind, const char *name, bool was_helped);

#endif
