/* The learner's path in words. */
#ifndef LEARN_PATH_WORDS_H
#define LEARN_PATH_WORDS_H

#include "board/kit.h"
#include "learn/path.h"
#include "match/results.h"

/* With no results, no level counts as beaten. */
struct learner path_learner(const struct progress *progress, const struct results *results,
                            const struct kit *kit);

/* The game to show first: the one at which something was last done. */
const struct kit *path_first_kit(const struct progress *progress);

const char *path_title(enum leg leg);
struct phrase path_blurb(enum leg leg);

/* "3/5", or the sign of its credit; "" for a single thing that is still to do. */
struct phrase path_score(struct leg_state state);

/* With no capital: "lesson 6, Draws". */
struct phrase path_errand(const struct learner *learner, struct errand errand);

#endif
