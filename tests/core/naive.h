/*
 * A second implementation of both games, deliberately naive: arrays of characters, loops, and
 * moves as text. It shares nothing with the core, so the two are unlikely to share a mistake.
 */
#ifndef TESTS_NAIVE_H
#define TESTS_NAIVE_H

enum {
    NAIVE_TEXT_SIZE = 4096,
};

struct naive_game {
    /* From a position as it is written out in full. */
    void (*start)(const char *position);
    void (*play)(const char *move);
    /* Such as "ongoing -", "x line" or "draw repetition". */
    const char *(*result)(void);
    /* Each legal move in the core's order, with a space after it. */
    void (*legal)(char text[NAIVE_TEXT_SIZE]);
    /* 0 or 1 for the side with a piece in the named cell, else 2. */
    int (*owner)(const char *cell);
};

extern const struct naive_game naive_nodino;
extern const struct naive_game naive_bollox;

#endif
