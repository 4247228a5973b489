/* Where the command line has a front end begin. */
#ifndef PRESENT_OPENING_H
#define PRESENT_OPENING_H

#include "present/kit.h"
#include "tavoliere/record.h"

struct opening {
    enum {
        OPEN_MENU,
        OPEN_NEW_GAME,
        OPEN_RESUMED_GAME, /* the session's match holds it */
        OPEN_REPLAY,
        OPEN_TUTORIAL,
        OPEN_PUZZLES,
    } kind;
    const struct kit *kit;       /* NULL if none was named */
    int lesson;                  /* from 1; 0 if none was named */
    const struct record *record; /* to replay */
    const struct text *notice;   /* on a resumed game */
};

#endif
