/* A game's puzzles, the sets into which they fall, and how far a solver has come with each. */
#ifndef LEARN_PUZZLE_BOOK_H
#define LEARN_PUZZLE_BOOK_H

#include "coach/ideas.h"
#include "learn/puzzle_file.h"
#include "words/text.h"

/* The facts that can be the point of a puzzle's answer. */
static inline unsigned puzzle_roles(enum puzzle_goal goal)
{
    return goal == PUZZLE_WIN ? ROLE_ATTACK : ROLE_DEFENCE | ROLE_CAUTION;
}

/* A defence has just one answer. */
struct puzzle {
    enum puzzle_goal goal;
    int turns;
    const char *idea; /* the name of one that the answer shows, or "" */
    const char *answer, *moves;
    int replaces; /* the number of a withdrawn one whose tick counts for it, or 0 */
};

struct puzzle_book {
    const struct idea_table *idea_table;
    const struct puzzle *puzzles; /* progress knows them by number, so new ones go at the end */
    int count;
};

enum grade {
    GRADE_ANY,
    GRADE_EASY,
    GRADE_MEDIUM,
    GRADE_HARD,
    GRADE_COUNT,
};

enum {
    TOPIC_ANY,
    TOPIC_FINISH,  /* a win at once */
    TOPIC_DEFENCE, /* whatever its idea */
    TOPIC_IDEAS,   /* and up, in the idea_table's order */
    NO_PUZZLE = -1,
};

/* Its puzzles run from easy to hard, and then by number. Zeroed but for the book, it has all. */
struct puzzle_set {
    const struct puzzle_book *book;
    int topic;
    enum grade grade;
    struct puzzle_file *file; /* one's own puzzles, in their order, in place of all the above */
};

struct topic {
    const char *word; /* by which line mode knows it */
    const struct text *title, *advice;
};

struct puzzle_tally {
    int count, solved, helped;
};

/* By how far ahead the solver must see. */
enum grade puzzle_grade(const struct puzzle *puzzle);

/* The puzzle that a number leads to: its own, or the one that has replaced it. */
int puzzle_in_place_of(const struct puzzle_book *book, int index);

/* NULL if it has none. */
const struct idea *puzzle_idea(const struct puzzle_book *book, int index);

const struct text *puzzle_grade_name(enum grade grade);
struct topic puzzle_topic(const struct puzzle_book *book, int topic);

enum credit puzzle_credit(const struct progress *progress, struct puzzle_set set, int index);

/* Whether it has been failed, or solved with help, and has no tick: it then comes back turned. */
bool puzzle_is_revisited(const struct progress *progress, struct puzzle_set set, int index);
void puzzle_note_miss(struct progress *progress, struct puzzle_set set, int index);

/* The first after one, going round, that was solved with help; or NO_PUZZLE. */
int puzzle_set_next_helped(struct puzzle_set set, const struct progress *progress, int index);

/* As progress_finish. The ticks of a file's puzzles last only for the run. */
int puzzle_finish(struct progress *progress, struct puzzle_set set, int index, bool was_helped);

static inline int puzzle_topic_count(const struct puzzle_book *book)
{
    return TOPIC_IDEAS + book->idea_table->idea_count;
}

struct puzzle_tally puzzle_set_tally(struct puzzle_set set, const struct progress *progress);

/* "3/12"; and "3 of 12 solved, and 2 with hints." */
struct phrase puzzle_fraction(struct puzzle_tally tally);
struct phrase puzzle_standing(struct puzzle_tally tally);

/* The one after, or with a step of -1 before, going round; from NO_PUZZLE, the first or last. */
int puzzle_set_step(struct puzzle_set set, int index, int step);

static inline bool puzzle_set_is_empty(struct puzzle_set set)
{
    return puzzle_set_step(set, NO_PUZZLE, 1) == NO_PUZZLE;
}

/*
 * What to try after a puzzle, or after NO_PUZZLE: another that is not done, or failing that one
 * that was done with help. NO_PUZZLE if there is neither.
 */
int puzzle_set_next(struct puzzle_set set, const struct progress *progress, int index);

/* Where a set opens: at the next to try, or else at its first. */
int puzzle_set_first(struct puzzle_set set, const struct progress *progress);

#endif
