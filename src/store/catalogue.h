/* The saved games by name and time. No file is opened to list them, so thousands cost little. */
#ifndef STORE_CATALOGUE_H
#define STORE_CATALOGUE_H

#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

#include "store/file.h"

struct catalogue_entry {
    char *name;
    struct timespec played;
    /* These tell two saves apart that came within one tick of the file system's clock. */
    ino_t node;
    off_t size;
};

struct catalogue {
    struct catalogue_entry *entries; /* the last played comes first */
    size_t count;
};

/* A missing folder is an empty one. Returns 0 or an error; either way it lists what it could. */
int catalogue_read(struct catalogue *catalogue);
void catalogue_free(struct catalogue *catalogue);

/* The index of that very file, if it is unchanged; else the catalogue's count. */
size_t catalogue_find(const struct catalogue *catalogue, const struct catalogue_entry *entry);

struct path catalogue_path(const struct catalogue *catalogue, size_t index);

/* A quick look at the file's tags. False may only mean that it takes a full reading to tell. */
bool catalogue_is_finished(const struct catalogue *catalogue, size_t index);

#endif
