#include "coach/nodino/tree.h"

#include "coach/nodino/evaluate.h"
#include "core/bits.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    NO_MOVE = MOST_MOVES,
    MERIT_LIMIT = 1024,
    MERIT_PER_PLY = 16,
    RANK_TAKING = 1000,
    RANK_BLOCKING = 300,
    RANK_GIVING = 1000,
    MOVES_UNREDUCED = 2,
    MOVES_LITTLE_REDUCED = 4,
    DEEPEST_TRUSTED_GUESS = 6,
    MARGIN_PER_PLY = 60,
    RANK_FIRST = 1 << 20,
    RANK_MOVE_BITS = 7,
};

/* A position being searched. */
struct node {
    const struct state *state;
    int ply, depth, alpha, beta;
    int guess;
    game_move move; /* the best so far, or the table's */
};

static bool must_stop(struct tree *tree)
{
    const struct search_limits *limits = tree->limits;

    if (tree->nodes < tree->next_check)
        return false;
    tree->stopped = tree->stopped || (limits->nodes && tree->nodes >= limits->nodes) ||
                    (limits->should_stop && limits->should_stop(limits->context));
    if (tree->stopped)
        return true;
    tree->next_check = tree->nodes + NODES_BETWEEN_CHECKS;
    if (limits->nodes && tree->next_check > limits->nodes)
        tree->next_check = limits->nodes;
    return false;
}

/* The table counts a win's distance from the position, and the search from the root. */
static int nearer(int score, int plies)
{
    if (!score_is_decisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* True if the table settles the node. Otherwise it may still suggest a move. */
static bool recall(struct tree *tree, struct node *node, struct value *value)
{
    const struct table_entry *entry = table_find(tree->table, state_key(node->state));

    if (!entry)
        return false;
    node->move = entry->move;
    *value = (struct value){nearer(entry->score, -node->ply), entry->depth != DEPTH_PROVED};
    if (entry->depth < node->depth)
        return false;
    return entry->bound == BOUND_EXACT ||
           (entry->bound == BOUND_LOWER ? value->score >= node->beta : value->score <= node->alpha);
}

static void remember(struct tree *tree, const struct node *node, struct value value)
{
    const unsigned depth = value.guessed ? (unsigned)node->depth : DEPTH_PROVED;
    enum bound bound = BOUND_EXACT;

    if (value.score >= node->beta)
        bound = BOUND_LOWER;
    else if (value.score <= node->alpha)
        bound = BOUND_UPPER;
    table_store(tree->table, (struct table_entry){
                                 .key = state_key(node->state),
                                 .score = (int16_t)nearer(value.score, node->ply),
                                 .move = (uint8_t)node->move,
                                 .depth = depth & DEPTH_PROVED,
                                 .bound = bound & BOUND_EXACT,
                             });
}

/* Lists the moves, each in the low bits of a number that is higher if it should be tried sooner. */
static int rank_moves(const struct tree *tree, const struct node *node, int ranks[MOST_MOVES])
{
    const struct state *state = node->state;
    const int mover = state->turn, waiter = mover ^ 1;
    const unsigned generous = state->closed | state->threats[waiter];
    int count = 0;

    for (unsigned boards = state->playable; boards; boards &= boards - 1) {
        const int board = bits_lowest(boards);
        const struct pattern *pattern = state_board(tree->patterns, state, board);

        for (unsigned cells = pattern->empty; cells; cells &= cells - 1) {
            const int cell = bits_lowest(cells);
            const game_move move = nodino_move(board, cell);
            int rank = 8 * MERIT_LIMIT + tree->merit[mover][move];

            rank += RANK_TAKING * (pattern->winning[mover] >> cell & 1);
            rank += RANK_BLOCKING * (pattern->winning[waiter] >> cell & 1);
            rank -= RANK_GIVING * (int)(generous >> cell & 1);
            ranks[count++] = (move == node->move ? RANK_FIRST : rank) << RANK_MOVE_BITS | move;
        }
    }
    return count;
}

/* Brings the best of the untried moves forward. Most nodes end too soon to repay a sort. */
static game_move pick_move(int ranks[], int tried, int count)
{
    int best = ranks[tried];

    for (int i = tried + 1; i < count; i++) {
        const int rank = ranks[i];

        ranks[i] = rank < best ? rank : best;
        best = rank < best ? best : rank;
    }
    ranks[tried] = best;
    return (game_move)(best & ((1 << RANK_MOVE_BITS) - 1));
}

/* Credits the last move tried, which refuted the opponent's, at the cost of those before it. */
static void credit(struct tree *tree, const struct node *node, const int ranks[], int last)
{
    const int bonus = node->depth < 8 ? MERIT_PER_PLY * node->depth : MERIT_PER_PLY * 8;

    for (int i = 0; i <= last; i++) {
        int *merit = &tree->merit[node->state->turn][ranks[i] & ((1 << RANK_MOVE_BITS) - 1)];

        *merit += (i == last ? bonus : -bonus) - *merit * bonus / MERIT_LIMIT;
    }
}

static struct value search_child(struct tree *tree, const struct node *node,
                                 const struct state *child, int depth, int alpha, int beta)
{
    const struct value value = nodino_tree_search(tree, child, node->ply + 1, depth, -beta, -alpha);

    return (struct value){-value.score, value.guessed};
}

/* Moves after the first are expected to fail, so they must pass cheaper tests to get a full one. */
static struct value search_move(struct tree *tree, const struct node *node, game_move move,
                                int tried, int alpha)
{
    const int depth = node->depth - 1;
    struct state child;

    state_play(tree->patterns, node->state, move, &child);
    if (depth > 0)
        table_prefetch(tree->table, state_key(&child));
    if (tried >= MOVES_UNREDUCED && depth >= 2) {
        const int reduction = 1 + (tried >= MOVES_LITTLE_REDUCED && depth >= 4);
        const struct value value =
            search_child(tree, node, &child, depth - reduction, alpha, alpha + 1);
        if (value.score <= alpha)
            return value;
    }
    if (tried > 0 && depth > 0 && node->beta > alpha + 1) {
        const struct value value = search_child(tree, node, &child, depth, alpha, alpha + 1);
        if (value.score <= alpha || value.score >= node->beta)
            return value;
    }
    return search_child(tree, node, &child, depth, alpha, node->beta);
}

static struct value search_moves(struct tree *tree, struct node *node)
{
    int ranks[MOST_MOVES];
    const int count = rank_moves(tree, node, ranks);
    struct value best = {-SCORE_INFINITE, false};
    int alpha = node->alpha;

    for (int tried = 0; tried < count && !tree->stopped; tried++) {
        const game_move move = pick_move(ranks, tried, count);
        const struct value value = search_move(tree, node, move, tried, alpha);

        if (value.score >= node->beta) {
            node->move = move;
            credit(tree, node, ranks, tried);
            return value;
        }
        best.guessed |= value.guessed;
        if (value.score > best.score)
            best.score = value.score;
        if (value.score > alpha) {
            alpha = value.score;
            node->move = move;
        }
    }
    return best;
}

struct value nodino_tree_search(struct tree *tree, const struct state *state, int ply, int depth,
                                int alpha, int beta)
{
    const struct patterns *patterns = tree->patterns;
    struct value value = {0, true};

    if (must_stop(tree))
        return value;
    tree->nodes++;
    if (state_wins_at_once(patterns, state))
        return (struct value){SCORE_WIN - ply - 1, false};

    /* A side with no hope of a line has a draw at best. This covers the end of the game too. */
    const bool may_win = state_has_hope(patterns, state, state->turn);
    const bool may_lose = state_has_hope(patterns, state, state->turn ^ 1);
    if ((!may_win && (!may_lose || alpha >= 0)) || (!may_lose && beta <= 0))
        return (struct value){0, false};

    struct node node = {state, ply, depth, alpha, beta, nodino_evaluate(patterns, state), NO_MOVE};
    if (depth <= 0)
        return (struct value){node.guess, true};
    if (recall(tree, &node, &value))
        return value;
    if (beta == alpha + 1 && !score_is_decisive(beta) && depth <= DEEPEST_TRUSTED_GUESS &&
        node.guess - MARGIN_PER_PLY * depth >= beta)
        return (struct value){node.guess, true};

    value = search_moves(tree, &node);
    if (!tree->stopped)
        remember(tree, &node, value);
    return value;
}
