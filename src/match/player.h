/* Who plays a side: a person, or the computer at a level. And the score between two. */
#ifndef MATCH_PLAYER_H
#define MATCH_PLAYER_H

#include "tavoliere/types.h"

#include "store/settings.h"

struct player {
    char name[NAME_SIZE]; /* "" for the computer, and for a person who gave none */
    int level;            /* 0 for a person. At LEVEL_AUTO it is one player, whatever it comes to */
};

/* It takes as much of the name as fits. */
struct player player_named(const char *name);

/* Nobody can tell whether two games were played by the same person with no name. */
static inline bool player_is_nameless(const struct player *player)
{
    return !player->level && !*player->name;
}

/* As strcmp: people by name, whatever its letter case, and then the computer by level. */
int player_compare(const struct player *a, const struct player *b);

static inline bool player_same(const struct player *a, const struct player *b)
{
    return player_compare(a, b) == 0;
}

/* Two people with one name could not be told apart, so they may not play each other. */
static inline bool player_clash(const struct player *a, const struct player *b)
{
    return *a->name && player_same(a, b);
}

/* Whether the standings have a line for the two. The computer's nameless opponent is one person. */
static inline bool player_pair_is_known(const struct player pair[2])
{
    return pair[0].level || pair[1].level ||
           (*pair[0].name && *pair[1].name && !player_clash(&pair[0], &pair[1]));
}

/* Where a list has someone; else its count. */
size_t player_find(const struct player list[], size_t count, const struct player *player);

/* Games won by those who now play each side, and at SIDE_NONE games drawn. */
struct score {
    int64_t games[3];
};

/* As side_opponent, but that nobody stays nobody. */
static inline enum side side_turned(enum side side)
{
    return side == SIDE_NONE ? SIDE_NONE : side_opponent(side);
}

static inline struct score score_turned(struct score score)
{
    return (struct score){
        {score.games[SIDE_SECOND], score.games[SIDE_FIRST], score.games[SIDE_NONE]}};
}

static inline int64_t score_games(struct score score)
{
    return score.games[SIDE_FIRST] + score.games[SIDE_SECOND] + score.games[SIDE_NONE];
}

/* A side's points, doubled: a draw is worth half a win. */
static inline int64_t score_halves(struct score score, enum side side)
{
    return 2 * score.games[side] + score.games[SIDE_NONE];
}

#endif
