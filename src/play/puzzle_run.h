/* A puzzle being played out against the best defence. */
#ifndef PLAY_PUZZLE_RUN_H
#define PLAY_PUZZLE_RUN_H

#include "play/puzzle_file.h"
#include "play/tip.h"
#include "store/progress.h"

enum puzzle_stage {
    PUZZLE_ASKING,
    PUZZLE_DEFENDING, /* puzzle_run_defend plays the reply once the coach has it */
    PUZZLE_FAILED,
    PUZZLE_SOLVED,
};

struct puzzle_run {
    struct coach *coach;
    struct progress *progress;
    struct puzzle_file *file; /* one's own puzzles, or NULL for the tutor's */
    const struct tutor *tutor;
    int index;
    struct history history;
    enum side solver;
    enum puzzle_stage stage;
    int turns;      /* to the win */
    bool has_reply; /* the last move on the board is a defence */
    bool is_slower; /* the solver's last move wins, but not as quickly as can be */
    bool is_unsaved;
    struct defence defence;
    struct tip_wish hint;
};

/*
 * The run needs its coach, progress and file, and is otherwise zeroed or an earlier run. The index
 * goes round at both ends. With a file, the tutor is not needed.
 */
void puzzle_run_start(struct puzzle_run *run, const struct tutor *tutor, int index);
void puzzle_run_free(struct puzzle_run *run);

/* Only while asking. */
void puzzle_run_move(struct puzzle_run *run, game_move move);
void puzzle_run_ask_for_hint(struct puzzle_run *run);

/* Keeps the coach at the defence or the hint, and says when that is ready. */
enum answer puzzle_run_attend(struct puzzle_run *run);

/* Plays the defence that is ready. */
void puzzle_run_defend(struct puzzle_run *run);

int puzzle_run_count(const struct puzzle_run *run);
bool puzzle_run_has_done(const struct puzzle_run *run, int index);

bool puzzle_is_done(const struct progress *progress, const struct tutor *tutor, int index);

/* The first that is not done, or 0. */
int puzzle_next(const struct progress *progress, const struct tutor *tutor);

#endif
