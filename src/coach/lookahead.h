/*
 * What a job can find out about the position at which the coach's history stands. The effort is
 * counted in nodes, so that the answer does not hang on the machine.
 */
#ifndef COACH_LOOKAHEAD_H
#define COACH_LOOKAHEAD_H

#include "coach/coach.h"
#include "coach/variation.h"

enum {
    LONGEST_QUICK_WIN = 4, /* in the winner's moves */
    LONGEST_PUZZLE = 4,    /* of our own */
};

/* A position, from the point of view of the side to move. */
struct appraisal {
    int chance;
    enum proof proof;
    game_move best;
};

struct appraisal appraisal_of(struct coach *coach, uint64_t nodes);

static inline size_t appraisal_percent(struct appraisal appraisal)
{
    return (size_t)(100 * appraisal.chance + CHANCE_CERTAIN / 2) / CHANCE_CERTAIN;
}

/* The same position as the other side sees it. */
struct appraisal appraisal_reversed(struct appraisal appraisal);

/* The fewest moves in which a short look forces a win, with the first of them in *move; or 0. */
int foresee_quick_win(struct coach *coach, game_move *move);

/*
 * The likely play after a legal move. A reply that a longer search has found may be given, or
 * GAME_NO_CELL. A quick win always goes first, so that a line that wins comes to the point.
 */
struct variation foresee_line(struct coach *coach, game_move move, int reply);

/* A coach_job. Its int is the moves in which the side to move forces a win, or 0 if none is found.
 */
void job_solve(struct coach *coach, void *data);

#endif
