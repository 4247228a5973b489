/* Reads a game from a file. */
#ifndef STORE_LOAD_H
#define STORE_LOAD_H

#include "tavoliere/record.h"

struct load_error {
    int system; /* an errno value, or 0 if the file was read */
    struct record_error record;
};

/* As record_read. "-" is standard input. */
bool load_record(const char *path, const struct game *game, struct record *record,
                 struct load_error *error);

#endif
