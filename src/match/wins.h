/* The levels of the computer that have been beaten, with no head start or set-up position. */
#ifndef MATCH_WINS_H
#define MATCH_WINS_H

#include "match/results.h"
#include "store/progress.h"

/* The highest levels, or 0. A win counts for the levels below it too. */
struct wins {
    int unaided, with_help;
};

/* By the saved games, and by those that were deleted. The results are NULL until they are ready. */
struct wins wins_at(const struct progress *progress, const struct results *results,
                    const struct game *game);

/* The level that a game shows to be beaten, or 0. */
int wins_level_in(const struct result *result);

/* Notes the win in a game that is about to be deleted. */
void wins_keep(struct progress *progress, const struct result *result);

#endif
