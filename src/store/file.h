/* Whole files. Functions that can fail return 0 or an errno value. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "store/folders.h"

#define TEMPORARY_PREFIX ".saving-"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

struct contents {
    char *bytes; /* for the caller to free; a NUL follows them */
    size_t size;
};

/* Reads at most `limit` bytes, so that endless input ends too. "-" is standard input. */
int file_read(const char *path, size_t limit, struct contents *contents);
int file_read_open(int descriptor, size_t limit, struct contents *contents);

/* The same for a file of our own, where a pipe or a device in its place must not hang us. */
int file_read_regular(const char *path, size_t limit, struct contents *contents);

/* Adds a line, after the heading in a new file, and after a line end where one is missing. */
int file_append_line(const char *path, const char *heading, const char *line);

/* Writes a new file in the same folder as another, and waits until the disk has it. */
int file_write_temporary(const struct path *beside, const char *text, struct path *temporary);

/* Waits until the disk has the names in a file's folder. */
void file_sync_folder(const struct path *file);

/* Locks an open file against other instances, until it is closed. False if one keeps the lock. */
bool file_lock(int descriptor);

/* Opens and locks a file that is to be replaced, and makes it if need be. Read-only is EACCES. */
int file_open_locked(const struct path *path, int *descriptor);

/* Replaces a file, or what it links to, all at once. It keeps its mode. */
int file_replace(const struct path *path, const char *text);

#endif
