/* The best few moves of a position, found in rounds that each look deeper than the last. */
#ifndef COACH_ANALYSIS_H
#define COACH_ANALYSIS_H

#include "coach/lookahead.h"

enum {
    BEST_MOVES = 3,
    LONGEST_LINE = 8,
    ANALYSIS_ROUNDS = 5,
};

struct candidate {
    struct appraisal worth; /* for its player; `best` is the move itself */
    bool wins_at_once;
    int holding; /* as a defence's; or the plies that the solution takes to beat it */
    int rounds;  /* how many had been done when that was last looked into */
    game_move line[LONGEST_LINE]; /* the move, and the likely play after it; of the best only */
    int length;
};

/* An analysis starts zeroed. */
struct analysis {
    int rounds; /* done; ANALYSIS_ROUNDS as soon as there is no more to learn */
    int count;
    struct candidate candidates[GAME_MAX_MOVES]; /* the best first */
};

/* A coach_job on a game that is not over: one more round. */
void job_analysis(struct coach *coach, void *data);

#endif
