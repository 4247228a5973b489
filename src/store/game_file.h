/* One game's file. It is never torn or removed, and never loses moves that we have not seen. */
#ifndef STORE_GAME_FILE_H
#define STORE_GAME_FILE_H

#include <stdbool.h>
#include <stdint.h>

#include "tavoliere/record.h"

#include "store/file.h"

struct game_file {
    struct path path;      /* empty while there is no file */
    struct contents known; /* what we last read there, or wrote */
    const char *game;      /* for a new file's name */
    bool is_ours;          /* else the file is not in our folder, and the game goes on in a copy */
    bool keeps_time;       /* this save is no move, so the file's time still dates the play */
    bool was_forked; /* the file was changed or is read-only, so the game went on in a new one */
};

struct load_error {
    int system; /* an errno value, or 0 if the file was read */
    struct record_error record;
};

struct loaded_game {
    struct record record;
    struct game_file file;
};

/* Reads a file as record_read does a text. "-" is standard input. */
bool load_game(const char *path, const struct game *game, struct loaded_game *loaded,
               struct load_error *error);

/* False without memory; free the copy either way. */
bool load_copy(struct loaded_game *copy, const struct loaded_game *loaded);
void load_free(struct loaded_game *loaded);

/* Saves the text. Returns 0 or an error. */
int game_file_store(struct game_file *file, const char *text);

/* Whether a change could go to the file itself, and not to a copy. */
bool game_file_is_writable(const struct game_file *file);

uint64_t game_file_hash(const char *text);

/* The part of a copy's name that tells which text it was made from; "" if none is due. */
struct copy_label {
    char text[16];
};

struct copy_label game_file_copy_label(const struct game_file *file);

#endif
