/* One game's file in our folder. It is never torn, and never replaces moves that it has not seen.
 */
#ifndef STORE_GAME_FILE_H
#define STORE_GAME_FILE_H

#include <stdbool.h>

#include "store/file.h"
#include "store/folders.h"

struct game_file {
    struct path path;      /* empty while there is no file */
    struct contents known; /* what we last read there, or wrote */
    const char *game;      /* for a new file's name */
    bool was_forked;       /* someone else changed the file, so the game went on in a new one */
};

/* Stores the text, or with NULL removes the file. Returns 0 or an error. */
int game_file_store(struct game_file *file, const char *text);

/* If a path leads to a record in our folder, it gives the real path and returns true. */
bool game_file_is_ours(const char *path, struct path *real);

#endif
