/* The levels of the computer that have been beaten. */
#ifndef MATCH_WINS_H
#define MATCH_WINS_H

#include "match/results.h"
#include "store/progress.h"

/* By the saved games, and by those that were deleted. The results is NULL until it is ready. */
int wins_level_beaten(const struct progress *progress, const struct results *results,
                      const struct game *game);

/* Notes a win against a level in a game that is about to be deleted. */
void wins_keep(struct progress *progress, const struct result *entry);

#endif
