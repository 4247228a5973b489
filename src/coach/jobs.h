/* What the coach can be asked. Each function is a coach_job, and takes the struct before it. */
#ifndef COACH_JOBS_H
#define COACH_JOBS_H

#include "coach/tip.h"

enum {
    PARTNER_TIME = 1000, /* milliseconds, with no clock to keep to */
    LONGEST_PUZZLE = 4,  /* of our own */
};

struct partner_move {
    int level;
    int64_t time;
    uint64_t seed;
    game_move move; /* the answer */
};

void job_partner_move(struct coach *coach, void *data);

/* Its data is an int: the moves in which the side to move forces a win, or 0 if none was found. */
void job_solve(struct coach *coach, void *data);

#endif
