/* The order in which the search tries moves. Alpha-beta is only as quick as this is right. */
#ifndef GAMES_NODINO_ENGINE_ORDER_H
#define GAMES_NODINO_ENGINE_ORDER_H

#include "games/nodino/engine/network.h"

enum {
    NO_MOVE = MOST_MOVES,
    RANK_MOVE_BITS = 7,
};

/* How well each move has done lately, by side. All zeros is a fresh start. */
struct merits {
    int of[2][MOST_MOVES];
};

/* Each move is in the low bits of a rank, which is higher if it should be tried sooner. */
struct move_queue {
    int ranks[MOST_MOVES];
    int count;
    int tried;
};

/* Queues the moves, `first` ahead. Some that lose at once are left out: there may be none. */
void nodino_queue_moves(const struct patterns *patterns, struct network *network,
                        const struct merits *merits, const struct evaluation *evaluation, int depth,
                        game_move first, struct move_queue *queue);

/* Credits the last move tried, which refuted the opponent's, at the cost of those before it. */
void nodino_credit_move(struct merits *merits, int side, int depth, const struct move_queue *queue);

static inline game_move rank_move(int rank)
{
    return (game_move)(rank & ((1 << RANK_MOVE_BITS) - 1));
}

/* Picks the best of the untried moves. Most nodes end too soon to repay a sort. */
static inline game_move queue_next(struct move_queue *queue)
{
    int best = queue->ranks[queue->tried];

    for (int i = queue->tried + 1; i < queue->count; i++) {
        const int rank = queue->ranks[i];

        queue->ranks[i] = rank < best ? rank : best;
        best = rank < best ? best : rank;
    }
    queue->ranks[queue->tried++] = best;
    return rank_move(best);
}

#endif
