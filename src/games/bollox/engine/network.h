/* Guesses with no search: who stands better, and which moves are promising. */
#ifndef GAMES_BOLLOX_ENGINE_NETWORK_H
#define GAMES_BOLLOX_ENGINE_NETWORK_H

#include "games/bollox/engine/state.h"

enum {
    SCORE_UNIT = 128, /* a lead of so much multiplies the odds of winning by e */
    RANK_UNIT = 16,   /* a lead of so much makes a move e times likelier to be the best */
    LONG_GAME = 10,   /* with fewer stones in hand than this, a lead fades towards the draw */
    /* A negative opinion is divided by this. Were it zeroed, its judge would stop learning. */
    LEAK = 8,
    OPINION_ONE = WEIGHT_ONE * WEIGHT_ONE * CELLS_PER_UNIT,
};

/* The board as the side to move sees it. Both guesses are made from this. */
struct view {
    int16_t cells[GAME_CELL_LIMIT][CHANNELS];
    int16_t sum[CHANNELS];
};

void bollox_view(const struct state *state, struct view *view);

/* One judge's part in the score, before it is weighted. */
int32_t bollox_opinion(const struct bollox_weights *weights, const struct view *view, int judge);

/* The score for the side to move. */
int bollox_evaluate(const struct state *state, const struct view *view);

void bollox_rank(const struct state *state, const struct view *view, struct choices *choices);

/* Lists and ranks, for a caller who has no other use for the view. */
void bollox_list_ranked(const struct state *state, struct bollox_set cells,
                        struct choices *choices);

/* How much of a lead counts, out of LONG_GAME + 1. */
static inline int lead_share(const struct state *state)
{
    return 1 + (state_fewest_in_hand(state) < LONG_GAME ? state_fewest_in_hand(state) : LONG_GAME);
}

#endif
