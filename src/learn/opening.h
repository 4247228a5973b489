/* Where the command line has a front end begin. */
#ifndef LEARN_OPENING_H
#define LEARN_OPENING_H

#include "board/kit.h"
#include "learn/puzzle_file.h"
#include "store/game_file.h"

struct opening {
    enum opening_kind {
        OPEN_MENU,
        OPEN_NEW_GAME,
        OPEN_RESUMED_GAME, /* the session's match holds it */
        OPEN_REPLAY,
        OPEN_STUDY,
        OPEN_TUTORIAL,
        OPEN_PUZZLES,
    } kind;
    const struct kit *kit;          /* NULL if none was named */
    int lesson;                     /* from 1; 0 if none was named */
    const struct loaded_game *game; /* to replay or study */
    const union position *start;    /* of a new game; NULL for the usual one */
    struct puzzle_file *puzzles;    /* NULL for the built-in ones */
    const char *notice;             /* on a resumed game, or on one's own puzzles */
};

#endif
