/* What the coach knows of Nodino. */
#include "coach/tutor.h"
#include "games/nodino/kit.h"
#include "games/nodino/learn/ideas.h"

extern const struct handicap nodino_handicap;

const struct tutor nodino_tutor = {
    .engine = &nodino_engine,
    .handicap = &nodino_handicap,
    .idea_table = &nodino_idea_table,
    .review_nodes = 300000,
    .solving_nodes = 20000000,
    .reach = 6,
};
