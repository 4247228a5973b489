/* Lessons are data. A new one is an entry in a course, and touches no screen code. */
#ifndef PLAY_LESSON_H
#define PLAY_LESSON_H

#include "tavoliere/game.h"

#include "words/text.h"

enum {
    MOST_STEPS = 3,
};

/* A legal move, put to a goal. */
struct attempt {
    const struct game *game;
    const union position *before, *after;
    game_move move;
    struct outcome outcome;
    const char *argument; /* the step's */
};

/* A condition, so that every move which meets it is accepted. */
struct goal {
    bool (*is_met)(const struct attempt *attempt);
    /* What that very move did instead. NULL if no legal move can miss. */
    struct phrase (*explain)(const struct attempt *attempt);
    /* Or the goal is to be refused, for this reason, in the cell that the argument names. */
    enum refusal refusal;
};

struct step {
    const char *setup; /* moves from the start; NULL goes on from the step before */
    const char *lead;  /* the opponent's move after a pause: the first of these that is legal */
    struct text teach, ask, praise;
    struct text spoken; /* for line mode, if `teach` and `ask` speak of keys or of looks */
    const struct goal *goal;
    const char *argument;
    bool is_marked; /* the answer is shown from the start */
};

struct lesson {
    const char *name; /* its name in the progress file, which must never change */
    struct text title;
    const struct lesson_board *board; /* NULL for the game's own */
    struct step steps[MOST_STEPS];
};

struct course {
    const struct game *game;
    const struct lesson *lessons;
    int count;
    /* Adds what the position implies to a lead that is written in short. NULL if none is. */
    struct phrase (*complete)(const union position *position, const char *lead);
};

static inline int lesson_step_count(const struct lesson *lesson)
{
    int count = 0;

    while (count < MOST_STEPS && lesson->steps[count].goal)
        count++;
    return count;
}

#endif
