/* Lessons are data. A new one is an entry in a course, and touches no screen code. */
#ifndef LEARN_LESSON_H
#define LEARN_LESSON_H

#include "tavoliere/game.h"

#include "coach/ideas.h"
#include "search/forcing.h"
#include "words/text.h"

/* A lesson's words stand beside its position. */
#define WORDS(english, italian) (&(const struct text){{english, italian}})

enum {
    MOST_STEPS = 3,
};

/* A legal move, put to a step's goal. */
struct attempt {
    const struct game *game;
    const struct step *step;
    const union position *before, *after;
    game_move move;
    struct outcome outcome;
};

/* What a wrong move did, and the moves that show it. */
struct miss {
    struct phrase why;
    struct script punishment;
};

/* A condition, so that every move which meets it is accepted. */
struct goal {
    bool (*is_met)(const struct attempt *attempt);
    struct miss (*explain)(const struct attempt *attempt);
    /* Or the goal is to be refused, for this reason, in the cell that the argument names. */
    enum refusal refusal;
};

/*
 * `lead` and `sequel` are moves that play by themselves. Of "f7|f8" the first that is legal is
 * played, and "*" is the quickest win or else the longest defence. What is pointed at is a list of
 * cells, and in a game of boards a lone digit is a whole board.
 */
struct step {
    const char *setup; /* a position, or moves from the start; NULL goes on from the step before */
    const char *lead;
    const struct text *teach, *ask;
    const char *points; /* at what those two name */
    /* How to answer: on the screen, after `ask`; in line mode, after `teach`. */
    const struct text *keys, *typing;
    const char *cursor; /* where it shows from the start, for a step that asks for the arrows */

    const struct goal *goal;
    const char *argument;
    int amount;       /* the goal's number: of moves, of stones, of pairs */
    fact_check *fact; /* what the move must do, for a goal that asks for one of the coach's facts */
    const struct text *otherwise; /* what to say of a move that does not */
    const char *replies;     /* the opponent's natural ones, to a move that misses its chance */
    const struct text *hint; /* the first; NULL for the advice of the lesson's idea */

    const char *sequel;
    const struct text *praise;
    const char *then_points; /* at what that names */
};

struct lesson {
    const char *name; /* its name in the progress file, which must never change */
    const struct text *title;
    const struct idea *idea;          /* in place of a title, for one of the tactics */
    const struct lesson_board *board; /* NULL for the game's own */
    bool is_plain; /* nothing yet shows what a move leads to: where it sends, or what it bans */
    struct step steps[MOST_STEPS];
};

static inline const char *lesson_title(const struct lesson *lesson)
{
    return text_of(lesson->idea ? lesson->idea->title : lesson->title);
}

static inline int lesson_step_count(const struct lesson *lesson)
{
    int count = 0;

    while (count < MOST_STEPS && lesson->steps[count].goal)
        count++;
    return count;
}

#endif
