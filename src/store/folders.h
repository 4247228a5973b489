/* Where our files live, by the XDG base directory convention. */
#ifndef STORE_FOLDERS_H
#define STORE_FOLDERS_H

#include <stdbool.h>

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

/* The path of a file in a folder; with "" for a name, of the folder. Returns 0 or an error. */
int folders_path(enum folder folder, const char *name, struct path *path);

/* Makes the folders that lead to a file. Returns 0 or an error. */
int folders_make(const struct path *file);

/* Whether a file in the games' folder counts as a game. */
bool folders_is_record_name(const char *name);

#endif
