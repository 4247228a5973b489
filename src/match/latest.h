/* Finds the game to go on with, and the one to play again. */
#ifndef MATCH_LATEST_H
#define MATCH_LATEST_H

#include "store/load.h"

struct latest_report {
    int system; /* an error that kept the games from being listed, or 0 */
    bool has_games;
    struct path played; /* as latest_played gives it */
    /* The newest file that was passed over because it cannot be read. The name is "" if none. */
    char damaged[256];
    struct load_error error;
};

/* Loads the unfinished game that was played last, or returns false if there is none. */
bool latest_unfinished(struct loaded_game *loaded, struct latest_report *report);

/* The game that was played last, passing over a few that do not count; "" if there is none. */
struct path latest_played(void);

#endif
