/* The way from the rules to the strongest level: where a learner stands on it, and what is next. */
#ifndef LEARN_PATH_H
#define LEARN_PATH_H

#include "learn/course.h"
#include "learn/puzzle_book.h"
#include "match/wins.h"

enum {
    PATH_PUZZLES = 20, /* to solve unaided */
};

/* In the order in which they are taken, though none is ever locked. */
enum leg {
    LEG_BASICS,
    LEG_RULES,
    LEG_FIRST_WIN,
    LEG_TACTICS,
    LEG_PUZZLES,
    LEG_LEVELS,
    LEG_COUNT,
};

/* What is known of a learner at one game. */
struct learner {
    const struct progress *progress;
    const struct course *course;
    const struct puzzle_book *puzzles;
    int level_beaten;
};

/* One thing to do. */
struct errand {
    enum {
        ERRAND_LESSON,
        ERRAND_GAME,
        ERRAND_PUZZLE,
    } kind;
    int which; /* a lesson's or a puzzle's index, or a level */
};

struct leg_state {
    int done, count;
    enum credit credit;   /* none until all is done */
    struct errand errand; /* what is next in it; once all is done, what is best done again */
};

struct leg_state path_leg(const struct learner *learner, enum leg leg);

/* The first that is not done, or LEG_COUNT. */
enum leg path_next(const struct learner *learner);

#endif
