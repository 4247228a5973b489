#include "games/nodino/engine/order.h"

#include "base/processor.h"

enum {
    MERIT_LIMIT = 1024,
    RANK_USUAL = 1 << 20, /* keeps every rank positive */
    RANK_FIRST = 1 << 22,
    DEEPEST_CREDITED = 8,
};

/* Tuned by self-play. */
enum {
    MERIT_PER_PLY = 18,
    RANK_TAKING = 1700,
    RANK_BLOCKING = 488,
    RANK_THREATENING = 312,
    RANK_GIVING_BOARD = 260,
    RANK_GIVING_FREE_MOVE = 2100,
    RANK_PER_POINT = 10,
    SHALLOWEST_EVALUATED = 6, /* from this depth, it pays to evaluate each move */
};

static int rank_by_evaluation(const struct patterns *patterns, struct network *network,
                              const struct evaluation *evaluation, game_move move)
{
    struct evaluation child;

    state_play(patterns, &evaluation->state, move, &child.state);
    if (child.state.closed == GRID_ALL)
        return 0;
    nodino_evaluate_next(network, evaluation, move, &child);
    return -RANK_PER_POINT * child.score;
}

static int rank_by_patterns(const struct patterns *patterns, const struct state *state, int board,
                            int cell)
{
    const int mover = state->turn, opponent = mover ^ 1;
    const struct pattern *pattern = state_board(patterns, state, board);

    return RANK_TAKING * (pattern->winning[mover] >> cell & 1) +
           RANK_BLOCKING * (pattern->winning[opponent] >> cell & 1) +
           RANK_THREATENING * (pattern->threatening[mover] >> cell & 1) -
           RANK_GIVING_BOARD * (state->threats[opponent] >> cell & 1) -
           RANK_GIVING_FREE_MOVE * (state->closed >> cell & 1);
}

void nodino_queue_moves(const struct patterns *patterns, struct network *network,
                        const struct merits *merits, const struct evaluation *evaluation, int depth,
                        game_move first, struct move_queue *queue)
{
    const struct state *state = &evaluation->state;
    const unsigned deciders = state_deciders(patterns, state, state->turn ^ 1);
    int count = 0;

    for (unsigned boards = state->playable; boards; boards &= boards - 1) {
        const int board = bits_lowest(boards);
        /* A move can stop the opponent's winning mark only in the board in which it is played. */
        const unsigned lasting = deciders & ~(1U << board);
        const unsigned fatal = lasting ? lasting | state->closed : 0;
        const unsigned empty = state_board(patterns, state, board)->empty;

        for (unsigned cells = empty & ~fatal; cells; cells &= cells - 1) {
            const int cell = bits_lowest(cells);
            const game_move move = nodino_move(board, cell);
            const int rank = RANK_USUAL + merits->of[state->turn][move] +
                             (depth >= SHALLOWEST_EVALUATED
                                  ? rank_by_evaluation(patterns, network, evaluation, move)
                                  : rank_by_patterns(patterns, state, board, cell));

            queue->ranks[count++] = (move == first ? RANK_FIRST : rank) << RANK_MOVE_BITS | move;
        }
    }
    queue->count = count;
    queue->tried = 0;
}

void nodino_credit_move(struct merits *merits, int side, int depth, const struct move_queue *queue)
{
    const int bonus = MERIT_PER_PLY * (depth < DEEPEST_CREDITED ? depth : DEEPEST_CREDITED);

    for (int i = 0; i < queue->tried; i++) {
        int *merit = &merits->of[side][rank_move(queue->ranks[i])];

        *merit += (i == queue->tried - 1 ? bonus : -bonus) - *merit * bonus / MERIT_LIMIT;
    }
}
