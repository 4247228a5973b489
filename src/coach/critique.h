/* What was wrong with a move, if a beginner could have seen it on the board. */
#ifndef COACH_CRITIQUE_H
#define COACH_CRITIQUE_H

#include "coach/lookahead.h"

/* In the order in which they are looked for. Each needs a better move that has not the fault. */
enum fault {
    FAULT_NONE,
    FAULT_MISSED_WIN, /* at once */
    FAULT_ALLOWED_WIN,
    FAULT_IGNORED_THREAT,
    FAULT_GIFT, /* the very next move takes something */
    FAULT_MISSED_FORCED_WIN,
    FAULT_ALLOWED_FORCED_WIN,
    FAULT_COUNT,
};

/* A move, with the position before it and after it at a glance, both for its player. */
struct judged_move {
    enum side side;
    game_move move;
    int reply; /* that was played, or GAME_NO_CELL */
    struct appraisal before, after;
};

struct critique {
    enum fault fault;
    struct finding finding; /* the flaw; or what the winning move does, if that can be said */
    struct cells keys;      /* where the win was, or where the opponent profits */
    int turns;              /* to a forced win that was missed or allowed */
    bool was_punished;      /* by the reply that was played */
    struct finding remedy;  /* what the better move does about the flaw, if it can be said */
    bool better_wins;
    struct script played, better; /* each move, and what follows from it */
};

/* For a job, on the game up to the move. */
struct critique critique_of(struct coach *coach, const struct judged_move *judged);

static inline bool critique_is_missed_win(const struct critique *critique)
{
    return critique->fault == FAULT_MISSED_WIN || critique->fault == FAULT_MISSED_FORCED_WIN;
}

/* To the player: what went wrong; and that, with what to play in its place. */
struct phrase critique_fault(const struct game *game, const struct critique *critique,
                             enum side side, const struct names *names);
struct phrase critique_reason(const struct game *game, const struct critique *critique,
                              enum side side, const struct names *names);

/* To the computer's opponent, of one of its moves. */
struct phrase critique_of_computer(const struct game *game, const struct critique *critique);

/* Marks the move played, and points at what critique_fault names. */
void critique_point(struct scene *scene, const struct critique *critique);

#endif
