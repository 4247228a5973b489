/* Reads a game from a file. */
#ifndef STORE_LOAD_H
#define STORE_LOAD_H

#include "tavoliere/record.h"

#include "store/game_file.h"

struct load_error {
    int system; /* an errno value, or 0 if the file was read */
    struct record_error record;
};

struct loaded_game {
    struct record record;
    struct game_file file;
};

/* As record_read. "-" is standard input. */
bool load_game(const char *path, const struct game *game, struct loaded_game *loaded,
               struct load_error *error);

/* False without memory; free the copy either way. */
bool load_copy(struct loaded_game *copy, const struct loaded_game *loaded);
void load_free(struct loaded_game *loaded);

#endif
