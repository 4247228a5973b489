/* Finds the game to go on with. */
#ifndef MATCH_LATEST_H
#define MATCH_LATEST_H

#include "store/load.h"

struct latest_report {
    bool has_games;
    /* The newest file that was passed over because it cannot be read. The name is "" if none. */
    char damaged[256];
    struct load_error error;
};

/* Loads the unfinished game that was played last, or returns false if there is none. */
bool latest_unfinished(struct loaded_game *loaded, struct latest_report *report);

#endif
