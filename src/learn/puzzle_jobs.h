/* What a puzzle asks of the coach. Whether a move wins in time, or loses, is the solver's word. */
#ifndef LEARN_PUZZLE_JOBS_H
#define LEARN_PUZZLE_JOBS_H

#include "coach/lookahead.h"

struct solution {
    bool defends;
    int turns;      /* else, within which the side to move is known to win */
    game_move move; /* the answer */
};

void job_solution(struct coach *coach, void *data);

/* What the opponent makes of the solver's move. */
struct reply {
    int horizon; /* the solver's moves to look ahead for a win; 0 if there is known to be none */
    /* The answer. */
    int turns;          /* that the win still takes, or 0 */
    bool is_slow;       /* there is still a win, but beyond the horizon */
    bool is_fatal;      /* the opponent wins by force, and the line is that win */
    struct script line; /* else the one move that holds out longest */
};

void job_reply(struct coach *coach, void *data);

#endif
