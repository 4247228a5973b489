/* What the coach knows of Nodino. */
#include "games/nodino/ideas.h"
#include "games/nodino/kit.h"

extern const struct odds nodino_odds;

const struct tutor nodino_tutor = {
    .engine = &nodino_engine,
    .odds = &nodino_odds,
    .vocabulary = &nodino_vocabulary,
    .review_nodes = 300000,
    .solving_nodes = 20000000,
    .reach = 6,
};
