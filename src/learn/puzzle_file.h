/* One's own exercises: a position on each line, and # for a title. */
#ifndef LEARN_PUZZLE_FILE_H
#define LEARN_PUZZLE_FILE_H

#include "coach/tip.h"
#include "store/progress.h"

enum {
    PUZZLE_TITLE_SIZE = 96,
};

struct own_puzzle {
    const struct game *game;
    union position position;
    int turns; /* to the win */
    enum credit credit;
    char title[PUZZLE_TITLE_SIZE];
};

struct puzzle_file {
    struct own_puzzle *puzzles;
    int count;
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
