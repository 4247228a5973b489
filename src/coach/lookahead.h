/*
 * What a job can find out about the position at which the coach's history stands. The effort is
 * counted in nodes, so that the answer does not hang on the machine. Turns are the winner's moves.
 */
#ifndef COACH_LOOKAHEAD_H
#define COACH_LOOKAHEAD_H

#include "coach/coach.h"
#include "search/forcing.h"

enum {
    SHORT_WIN = 3,         /* the longest that a beginner is expected to see */
    LONGEST_QUICK_WIN = 4, /* that a tip looks for */
    LONGEST_PUZZLE = 4,    /* of our own */
};

/* A position, from the point of view of the side to move. */
struct appraisal {
    int chance;
    enum proof proof;
    game_move best;
    int turns; /* to a win that the solver has found, or 0 */
};

/* By a search; and by a quick look, in which a short win comes first. */
struct appraisal appraisal_of(struct coach *coach, uint64_t nodes);
struct appraisal appraisal_at_a_glance(struct coach *coach);

/* A legal move at a glance, for its player. Its `best` and `turns` are the opponent's. */
struct appraisal appraisal_after(struct coach *coach, game_move move);

static inline size_t appraisal_percent(struct appraisal appraisal)
{
    return (size_t)(100 * appraisal.chance + CHANCE_CERTAIN / 2) / CHANCE_CERTAIN;
}

/* The same position as the other side sees it. */
struct appraisal appraisal_reversed(struct appraisal appraisal);

/* "about 60%", or "a proved win". */
struct phrase appraisal_words(struct appraisal appraisal);

/* The fewest turns, up to `most`, in which the side to move wins, with its first move; or 0. */
int foresee_win(struct coach *coach, int most, game_move *move);

/* The turns in which a legal move wins against every defence, this one included; or 0. */
int foresee_win_with(struct coach *coach, game_move move, int most);

struct defence {
    game_move move;
    int turns;   /* in which the opponent then wins, or 0 if not within the horizon */
    int holding; /* the more, the more stubborn */
};

/* Every legal move, in the game's order. Returns their number. */
size_t foresee_defences(struct coach *coach, int horizon, struct defence list[GAME_MAX_MOVES]);

/* That move if it holds, and else the most stubborn one. */
struct defence foresee_defence(struct coach *coach, int horizon, game_move natural);

/* The coach's own move. It hangs on nothing but the game so far. */
struct appraisal foresee_best(struct coach *coach);

/* A legal move, and the likely play after it, up to so many moves. */
struct script foresee_line(struct coach *coach, game_move move, int length);

/* A move that wins in so many turns, and the rest of that win against the most stubborn defence. */
struct script foresee_winning_line(struct coach *coach, game_move move, int turns);

/* A coach_job. Its int is the turns in which the side to move forces a win, or 0. */
void job_solve(struct coach *coach, void *data);

/* Some of a line's moves, to show on a board. */
struct ghosts {
    enum side first;
    const game_move *moves; /* in the line, which must outlast them */
    int count;
};

/* From a ply of a line that a side begins. */
struct ghosts ghosts_of(const struct script *line, enum side side, int from);

/* "f7, e4, f8" */
struct phrase ghosts_in_words(const struct game *game, struct ghosts ghosts);

#endif
