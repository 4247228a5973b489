/* Choosing a move: deeper and deeper searches from the root. */
#ifndef GAMES_NODINO_ENGINE_SEARCH_H
#define GAMES_NODINO_ENGINE_SEARCH_H

#include "games/nodino/engine/prove.h"
#include "games/nodino/engine/table.h"

enum {
    LEAST_NOISE = 4, /* enough to vary the games, and too little to weaken them */
};

/* What a search works with, and leaves for the next. */
struct searcher {
    struct table table;
    struct proof_table proofs;
    struct patterns patterns;
    struct network *network;
};

/* NULL without memory. */
struct searcher *nodino_searcher_create(const struct weights *weights);
void nodino_searcher_destroy(struct searcher *searcher);
void nodino_searcher_forget(struct searcher *searcher);

/* Each move's score is raised by up to `noise`, as the seed decides; a win or loss never is. */
struct search_result nodino_search(struct searcher *searcher, const struct nodino *position,
                                   const struct search_limits *limits, int noise);

#endif
