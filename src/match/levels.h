/*
 * How people fare against the computer: the levels that a learner has beaten, and the level that
 * follows a person. Both come from the saved games, less those from before a fresh start.
 */
#ifndef MATCH_LEVELS_H
#define MATCH_LEVELS_H

#include "match/results.h"
#include "store/progress.h"

enum {
    TRACK_LENGTH = 16,
};

/* Whether a side of a saved game was played by the learner whose progress this is. */
bool levels_is_learners(const struct progress *progress, const struct results *results,
                        size_t index, enum side side);

/* The highest whole levels, from 1; or 0. A win counts for the levels below it too. */
struct wins {
    int unaided, with_help;
};

/* By the saved games, and by those that were deleted. The results are NULL until they are ready. */
struct wins levels_beaten(const struct progress *progress, const struct results *results,
                          const struct game *game);

/* The whole level that a game shows to be beaten, with no head start or set-up position; or 0. */
int levels_beaten_in(const struct result *result);

/* Notes the win in a game that is about to be deleted. */
void levels_keep_win(struct progress *progress, const struct result *result);

/* Gives a learner with a name all that the nameless one shows. Returns 0 or an error. */
int levels_take_over(struct progress *progress, const struct results *results);

/* A person's level at one game, as a staircase whose steps shrink each time that it turns. */
struct track {
    int level;
    int step;
    int run;                /* of the latest steps in one direction: above 0 if up */
    int best_win;           /* the highest whole level that they have beaten, with help or not */
    int past[TRACK_LENGTH]; /* the latest levels, up to the present one */
    int count;
};

struct track track_start(void);
void track_add(struct track *track, const struct result *result);

/* From the saved games of a person, who may have no name. */
struct track track_of(const struct progress *progress, const struct results *results,
                      const struct game *game, const char *name);

#endif
