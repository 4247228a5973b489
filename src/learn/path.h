/* The way from the rules to the strongest level: where a learner stands on it, and what is next. */
#ifndef LEARN_PATH_H
#define LEARN_PATH_H

#include "learn/course.h"
#include "learn/puzzle.h"
#include "match/levels.h"

enum {
    PATH_PUZZLES = 20, /* to solve unaided */
};

/* In the order in which they are taken, though none is ever locked. */
enum stage {
    STAGE_BASICS,
    STAGE_RULES,
    STAGE_FIRST_WIN,
    STAGE_TACTICS,
    STAGE_PUZZLES,
    STAGE_LEVELS,
    STAGE_COUNT,
};

/* What is known of a learner at one game. */
struct learner {
    const struct kit *kit;
    const struct progress *progress;
    struct wins wins;
};

/* One thing to do. */
struct task {
    enum {
        TASK_LESSON,
        TASK_PUZZLE,
        TASK_GAME,
    } kind;
    int which; /* a lesson's or a puzzle's index, or a level */
};

struct stage_state {
    struct task task;   /* what is next in it; once all is done, what is best done again */
    int done, count;    /* a game that lacks the stage has a count of 0 */
    enum credit credit; /* none until all is done */
    bool has_help;      /* more of it has been done, with help */
};

/* A game has a path if it has a course or puzzles. */
bool path_exists(const struct kit *kit);

/* Of those games, the one at which something was last done; NULL if there are none. */
const struct kit *path_first_kit(const struct progress *progress);

/* With no results, only the wins in deleted games count. */
struct learner path_learner(const struct progress *progress, const struct results *results,
                            const struct kit *kit);

struct stage_state path_stage(const struct learner *learner, enum stage stage);

/* The first that is not done, or STAGE_COUNT. */
enum stage path_next(const struct learner *learner);

/* The stage of a part of the course; and the part of a stage, or PART_COUNT if it has no lessons.
 */
enum stage path_stage_of(enum part part);
enum part path_part_of(enum stage stage);

/* What to learn after a part; and whether a first game against the computer should come before. */
enum stage path_after(enum part part);
bool path_plays_after(const struct learner *learner, enum part part);

const char *path_title(enum stage stage);

/* With no capital: "lesson 6, Draws". */
struct phrase path_task_name(const struct kit *kit, struct task task);

/* The title of a part's recap. */
struct phrase path_recap_title(const struct kit *kit, enum part part);

/* The book's puzzles on an idea; and those, or with none its lesson, as an exercise or NULL. */
struct puzzle_set path_puzzles_on(const struct kit *kit, const struct idea *idea);
struct exercise *path_practise(struct session *session, const struct kit *kit,
                               const struct idea *idea);

/* The level that follows whoever plays from the path. Its count is 1 until it has moved. */
struct track path_track(struct session *session, const struct results *results,
                        const struct kit *kit);

/* Whether to ask the first learner with a name about the nameless one's progress; and the answer.
 */
bool path_offers_take_over(struct session *session);
int path_answer_offer(struct session *session, bool accepts);

/* Starts a game for two people, whatever the options ask for. */
struct event path_start_game_for_two(struct session *session, const struct kit *kit);

#endif
