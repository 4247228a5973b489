#include "coach/nodino/evaluate.h"

#include <stdlib.h>

#include "coach/engine.h"
#include "coach/nodino/weights.h"
#include "core/bits.h"

/* The sum, over the eight lines, of the product of a line's claims. */
static inline int64_t line_products(const int claim[NODINO_BOARDS])
{
    return claim[4] * (claim[0] * claim[8] + claim[1] * claim[7] + claim[2] * claim[6] +
                       claim[3] * claim[5]) +
           claim[0] * (claim[1] * claim[2] + claim[3] * claim[6]) +
           claim[8] * (claim[2] * claim[5] + claim[6] * claim[7]);
}

int nodino_evaluate(const struct patterns *patterns, const struct state *state)
{
    const struct weights *weights = &nodino_weights;
    const int mover = state->turn, waiter = mover ^ 1;
    const int closed = patterns->size[state->closed];
    int own[NODINO_BOARDS], other[NODINO_BOARDS];
    int score = 0;

    for (int board = 0; board < NODINO_BOARDS; board++) {
        const struct pattern *pattern = state_board(patterns, state, board);

        own[board] = pattern->claim[mover];
        other[board] = pattern->claim[waiter];
        score += pattern->worth[mover] - pattern->worth[waiter];
    }
    if (patterns->size[state->playable] > 1) {
        score += weights->free_move[closed];
    } else {
        const int board = bits_lowest(state->playable);
        const struct pattern *pattern = state_board(patterns, state, board);
        const int quiet =
            patterns->size[pattern->empty & ~(state->closed | state->threats[waiter])];

        own[board] += weights->forced_claim[0][pattern->standing[mover]];
        other[board] += weights->forced_claim[1][pattern->standing[waiter]];
        score += weights->forced_move[closed];
        score += weights->quiet_moves[quiet < MOST_QUIET_MOVES ? quiet : MOST_QUIET_MOVES];
    }
    if (state_deciders(patterns, state, mover))
        score += weights->decider[0][closed];
    if (state_deciders(patterns, state, waiter))
        score -= weights->decider[1][closed];
    score +=
        (int)((line_products(own) * weights->line[0] - line_products(other) * weights->line[1]) /
              (CLAIM_WHOLE * CLAIM_WHOLE * CLAIM_WHOLE));

    if (abs(score) > SCORE_MOST_GUESSED)
        return score > 0 ? SCORE_MOST_GUESSED : -SCORE_MOST_GUESSED;
    return score;
}

int nodino_chance(int score)
{
    enum {
        STEP = 128
    };
    static const int logistic[] = {500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 995};
    const int last = (int)(sizeof logistic / sizeof *logistic) - 1;
    const int at = abs(score) / STEP;
    int chance = logistic[last];

    if (at < last)
        chance = logistic[at] + (logistic[at + 1] - logistic[at]) * (abs(score) % STEP) / STEP;
    return score < 0 ? CHANCE_CERTAIN - chance : chance;
}
