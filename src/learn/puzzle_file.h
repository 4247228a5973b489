/* One's own exercises: a position on each line, and # for a title. */
#ifndef LEARN_PUZZLE_FILE_H
#define LEARN_PUZZLE_FILE_H

#include "coach/lookahead.h"
#include "match/player.h"
#include "store/progress.h"

enum {
    PUZZLE_TITLE_SIZE = 96,
};

enum puzzle_goal {
    PUZZLE_WIN,       /* in so many moves of one's own, and no fewer */
    PUZZLE_DEFEND,    /* against a win in so many of the other's */
    PUZZLE_WITHDRAWN, /* of the book's: only its number is left, and the ticks that it earned */
};

struct own_puzzle {
    const struct game *game;
    union position position;
    enum puzzle_goal goal;
    int turns;
    enum credit credit; /* a file's; it lasts only for the run */
    char title[PUZZLE_TITLE_SIZE];

    /* Of one from the learner's games. */
    const struct idea *idea; /* or NULL */
    struct player opponent;
    time_t played;
};

struct puzzle_file {
    struct own_puzzle *puzzles;
    atomic_int count; /* that are ready: a thread may still be adding to the learner's */
    bool is_learners; /* they come from the learner's games, and their ticks are stored */
};

/* A line that is no puzzle. */
struct bad_puzzle {
    size_t line;
    const struct game *game; /* NULL if the line is like no game's position */
    const char *text;
    const union position *position; /* NULL if it is none; else it has no win within reach */
};

/*
 * Reads a file's text, which it cuts up, and has the coach find each win. The game may be NULL for
 * any. Returns false without memory; free it either way.
 */
bool puzzle_file_read(struct puzzle_file *file, char *text, const struct game *game,
                      struct coach *coach, void (*complain)(void *context, struct bad_puzzle bad),
                      void *context);
void puzzle_file_free(struct puzzle_file *file);

#endif
