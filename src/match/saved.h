/* A saved game: its text with the undone moves, reading it back, and finding the latest. */
#ifndef MATCH_SAVED_H
#define MATCH_SAVED_H

#include "store/game_file.h"

/* As record_write, with the undone moves, and any declared result after them, in tags. */
char *saved_write(const struct record *record, struct outcome result);

/* As load_game, with the undone moves restored and the tags that a match keeps checked. */
bool saved_load(const char *path, const struct game *game, struct loaded_game *loaded,
                struct load_error *error);

/* Takes the undone result's tag out of a record that was just read; else gives ENDING_NONE. */
struct outcome saved_take_undone_result(struct record *record);

uint64_t saved_identity(const struct loaded_game *loaded);

/*
 * Readies a loaded game for changes. It gets its identity, so that a copy would share it; a
 * finished one from outside is marked as not counting; and if comments have made a copy, that
 * replaces it.
 */
void saved_prepare(struct loaded_game *loaded);

struct latest_report {
    int system; /* an error that kept the games from being listed, or 0 */
    bool has_games;
    struct path played; /* as saved_latest_played gives it */
    /* The newest file that was passed over because it cannot be read. The name is "" if none. */
    char damaged[256];
    struct load_error error;
};

/* Loads the unfinished game that was played last, or returns false if there is none. */
bool saved_latest_unfinished(struct loaded_game *loaded, struct latest_report *report);

/* The game that was played last, passing over a few that do not count; "" if there is none. */
struct path saved_latest_played(void);

#endif
