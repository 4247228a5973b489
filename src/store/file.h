/* Whole files. Functions that can fail return 0 or an errno value. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include <stddef.h>

struct contents {
    char *bytes; /* for the caller to free; a NUL follows them */
    size_t size;
};

/* Reads at most `limit` bytes, so that endless input ends too. "-" is standard input. */
int file_read(const char *path, size_t limit, struct contents *contents);

#endif
