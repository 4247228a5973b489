#include "games/nodino/engine/evaluate.h"

#include <stdlib.h>

#include "base/bits.h"
#include "coach/engine.h"
#include "games/nodino/engine/weights.h"

/* An evaluation being added up. */
struct tally {
    int own[NODINO_BOARDS], other[NODINO_BOARDS]; /* the claims to each board */
    int score;
};

/* The sum, over the eight lines, of the product of a line's claims. */
static inline int64_t line_products(const int claim[NODINO_BOARDS])
{
    return claim[4] * (claim[0] * claim[8] + claim[1] * claim[7] + claim[2] * claim[6] +
                       claim[3] * claim[5]) +
           claim[0] * (claim[1] * claim[2] + claim[3] * claim[6]) +
           claim[8] * (claim[2] * claim[5] + claim[6] * claim[7]);
}

static int counted(const struct patterns *patterns, unsigned cells)
{
    return patterns->size[cells] < MOST_COUNTED_MOVES ? patterns->size[cells] : MOST_COUNTED_MOVES;
}

static void add_free_move(const struct patterns *patterns, const struct state *state,
                          struct tally *tally)
{
    const struct weights *weights = &nodino_weights;

    for (int board = 0; board < NODINO_BOARDS; board++) {
        const uint8_t *standing = state_board(patterns, state, board)->standing;

        tally->own[board] += weights->free_claim[0][standing[state->turn]];
        tally->other[board] += weights->free_claim[1][standing[state->turn ^ 1]];
    }
    tally->score += weights->free_move[patterns->size[state->closed]];
}

static void add_forced_move(const struct patterns *patterns, const struct state *state,
                            struct tally *tally)
{
    const struct weights *weights = &nodino_weights;
    const int board = bits_lowest(state->playable), opponent = state->turn ^ 1;
    const struct pattern *pattern = state_board(patterns, state, board);
    const int own = pattern->standing[state->turn], other = pattern->standing[opponent];
    const unsigned forcing = pattern->empty & ~(unsigned)state->closed;
    const unsigned deciders = state_deciders(patterns, state, opponent);

    tally->own[board] += weights->forced_claim[0][own];
    tally->other[board] += weights->forced_claim[1][other];
    tally->score += weights->forced_board[own][other];
    tally->score += weights->forced_move[patterns->size[state->closed]];
    tally->score +=
        weights->quiet_moves[counted(patterns, forcing & ~(unsigned)state->threats[opponent])];
    if (deciders)
        tally->score += weights->safe_moves[counted(patterns, forcing & ~deciders)];
}

int nodino_evaluate(const struct patterns *patterns, const struct state *state)
{
    const struct weights *weights = &nodino_weights;
    const int mover = state->turn, opponent = mover ^ 1;
    const int closed = patterns->size[state->closed];
    struct tally tally;
    int lead = 0;

    for (int board = 0; board < NODINO_BOARDS; board++) {
        const struct pattern *pattern = state_board(patterns, state, board);

        tally.own[board] = pattern->claim[mover];
        tally.other[board] = pattern->claim[opponent];
        lead += pattern->lead;
    }
    tally.score = mover == SIDE_FIRST ? lead : -lead;
    if (patterns->size[state->playable] > 1)
        add_free_move(patterns, state, &tally);
    else
        add_forced_move(patterns, state, &tally);
    if (state_deciders(patterns, state, mover))
        tally.score += weights->decider[0][closed];
    if (state_deciders(patterns, state, opponent))
        tally.score -= weights->decider[1][closed];

    const int64_t lines = line_products(tally.own) * weights->line[0][closed] -
                          line_products(tally.other) * weights->line[1][closed];
    const int score = tally.score + (int)(lines / (CLAIM_WHOLE * CLAIM_WHOLE * CLAIM_WHOLE));
    if (abs(score) > SCORE_MOST_GUESSED)
        return score > 0 ? SCORE_MOST_GUESSED : -SCORE_MOST_GUESSED;
    return score;
}

int nodino_chance(int score)
{
    /* 128 would suit a bare evaluation, but a score that has stood up to a search means more. */
    const int step = 100;
    static const int logistic[] = {500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 995};
    const int last = (int)(sizeof logistic / sizeof *logistic) - 1;
    const int at = abs(score) / step;
    int chance = logistic[last];

    if (at < last)
        chance = logistic[at] + (logistic[at + 1] - logistic[at]) * (abs(score) % step) / step;
    return score < 0 ? CHANCE_CERTAIN - chance : chance;
}
