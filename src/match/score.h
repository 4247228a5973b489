/* The games that two players have won and drawn. */
#ifndef MATCH_SCORE_H
#define MATCH_SCORE_H

#include "tavoliere/types.h"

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
