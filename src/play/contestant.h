/* Who plays a side: a person, or the computer at a level. */
#ifndef PLAY_CONTESTANT_H
#define PLAY_CONTESTANT_H

#include "store/settings.h"

struct contestant {
    char name[NAME_SIZE]; /* "" for the computer, and for a person who gave none */
    int level;            /* 0 for a person */
};

/* It takes as much of the name as fits. */
struct contestant contestant_named(const char *name);

/* Nobody can tell whether two games were played by the same person with no name. */
static inline bool contestant_is_nameless(const struct contestant *contestant)
{
    return !contestant->level && !*contestant->name;
}

/* As strcmp: people by name, whatever its letter case, and then the computer by level. */
int contestant_compare(const struct contestant *a, const struct contestant *b);

static inline bool contestant_same(const struct contestant *a, const struct contestant *b)
{
    return contestant_compare(a, b) == 0;
}

static inline bool contestant_pair_is_known(const struct contestant pair[2])
{
    return !contestant_is_nameless(&pair[0]) && !contestant_is_nameless(&pair[1]) &&
           !contestant_same(&pair[0], &pair[1]);
}

/* Where a list has someone; else its count. */
size_t contestant_find(const struct contestant list[], size_t count,
                       const struct contestant *contestant);

#endif
