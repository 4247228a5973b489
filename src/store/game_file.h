/* One game's file. It is never torn or removed, and never loses moves that we have not seen. */
#ifndef STORE_GAME_FILE_H
#define STORE_GAME_FILE_H

#include <stdbool.h>

#include "store/file.h"
#include "store/folders.h"

struct game_file {
    struct path path;      /* empty while there is no file */
    struct contents known; /* what we last read there, or wrote */
    const char *game;      /* for a new file's name */
    bool is_ours;          /* else the file is not in our folder, and the game goes on in a copy */
    bool keeps_time;       /* the file's time says when the game was played, and this is no play */
    bool was_forked;       /* someone else changed the file, so the game went on in a new one */
};

/* Returns 0 or an error. */
int game_file_store(struct game_file *file, const char *text);

/* Notes where a game was read from, which may be "-". */
void game_file_locate(struct game_file *file, const char *path);

#endif
