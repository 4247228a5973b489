/* What the coach knows of Nodino. */
#include "games/nodino/ideas.h"
#include "games/nodino/kit.h"

const struct tutor nodino_tutor = {
    .engine = &nodino_engine,
    .vocabulary = &nodino_vocabulary,
    .review_nodes = 500000,
    .solving_nodes = 20000000,
    .reach = 6,
};
