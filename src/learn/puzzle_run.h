/* A puzzle being played out against the best defence. */
#ifndef LEARN_PUZZLE_RUN_H
#define LEARN_PUZZLE_RUN_H

#include "learn/hint.h"
#include "learn/puzzle_book.h"
#include "learn/puzzle_file.h"
#include "learn/puzzle_jobs.h"

enum puzzle_stage {
    PUZZLE_ASKING,
    PUZZLE_WAITING, /* puzzle_run_reply goes on once the coach has the reply */
    PUZZLE_FAILED,  /* the wrong move is the last, and the reply is what refutes it */
    PUZZLE_SOLVED,
};

struct puzzle_run {
    struct coach *coach;
    struct progress *progress;
    struct puzzle_file *file; /* one's own puzzles, or NULL for the set's */
    struct puzzle_set set;
    int index;
    bool was_helped; /* it outlasts a retry */

    struct history history;
    size_t start; /* the ply at which the puzzle begins */
    enum puzzle_goal goal;
    enum side solver;
    enum puzzle_stage stage;
    int turns;      /* to the win, or to the loss that is to be avoided */
    bool has_reply; /* the last move on the board is a defence */
    bool is_slower; /* the solver's last move wins, but not as quickly as can be */
    bool is_unsaved;
    struct reply reply;

    enum hint_step hint;
    bool has_solution; /* until then, a hint cannot be shown */
    struct solution solution;
};

/*
 * Each needs a run with its coach and progress, which is otherwise zeroed or an earlier run. With
 * NO_PUZZLE, a set opens at the next to try, or else at its first; it must not be empty.
 */
void puzzle_run_open(struct puzzle_run *run, struct puzzle_set set, int index);
void puzzle_run_open_file(struct puzzle_run *run, struct puzzle_file *file);
void puzzle_run_free(struct puzzle_run *run);

void puzzle_run_retry(struct puzzle_run *run);

/* To the puzzle after, or with -1 before, going round. */
void puzzle_run_step(struct puzzle_run *run, int step);

/* The next that is still to solve unaided, or NO_PUZZLE; and the way to it. */
int puzzle_run_next(const struct puzzle_run *run);
void puzzle_run_go_to(struct puzzle_run *run, int index);

/* Only while asking. */
void puzzle_run_move(struct puzzle_run *run, game_move move);
void puzzle_run_ask_for_hint(struct puzzle_run *run);

/* Keeps the coach at the reply or the hint, and says when nothing more is awaited. */
enum answer puzzle_run_attend(struct puzzle_run *run);

/* Plays the reply that is ready, unless it refutes the solver's move. */
void puzzle_run_reply(struct puzzle_run *run);

/* The hint that can be shown now. */
static inline enum hint_step puzzle_run_hint(const struct puzzle_run *run)
{
    return run->has_solution && run->stage == PUZZLE_ASKING ? run->hint : HINT_NONE;
}

enum credit puzzle_run_credit(const struct puzzle_run *run);
struct puzzle_tally puzzle_run_tally(const struct puzzle_run *run);

#endif
