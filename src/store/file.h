/*
 * Whole files, and the folders where ours live by the XDG base directory convention. A function
 * that can fail returns 0, an errno value or ERROR_NO_HOME.
 */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#define TEMPORARY_PREFIX ".saving-"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum folder {
    FOLDER_GAMES,
    FOLDER_STATE,
    FOLDER_CONFIG,
};

enum {
    PATH_SIZE = 4096,
    ERROR_NO_HOME = -1, /* stands beside the errno values */
};

struct path {
    char text[PATH_SIZE];
};

struct contents {
    char *bytes; /* for the caller to free; a NUL follows them */
    size_t size;
};

/* The path of a file in a folder; with "" for a name, of the folder. */
int folders_path(enum folder folder, const char *name, struct path *path);

/* Makes the folders that lead to a file. */
int folders_make(const struct path *file);

/* Whether a file in the games' folder counts as a game. */
bool folders_is_record_name(const char *name);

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
