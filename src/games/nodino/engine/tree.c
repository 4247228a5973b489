#include "games/nodino/engine/tree.h"

enum {
    PLY = 64, /* the unit of reductions */
};

/* Tuned by self-play. */
enum {
    /* A position loses a ply of depth for each margin by which it looks too good, or too bad. */
    GOOD_MARGIN = 33,
    GOOD_MARGIN_PER_CLOSED = 22,
    GOOD_SLACK = 36,
    BAD_MARGIN = 220,
    BAD_MARGIN_PER_CLOSED = 70,
    /* A move loses depth for coming late in the order. */
    REDUCTION_LEAST = 35,
    REDUCTION_PER_LATENESS = 28,
    REDUCTION_IN_MAIN_LINE = -55,
    REDUCTION_GIVING_FREE_MOVE = 55,
};

/* A position being searched. */
struct node {
    const struct evaluation *evaluation;
    int ply, depth, alpha, beta;
    game_move move; /* the best so far, or the table's */
};

/* The table counts a win's distance from the position, and the search from the root. */
static int shift_proof(int score, int plies)
{
    if (!score_is_decisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* True if the table settles the node. Otherwise it may still suggest a move. */
static bool probe_table(struct tree *tree, struct node *node, struct value *value)
{
    const struct table_entry *entry =
        table_find(tree->table, state_key(&node->evaluation->state), node->depth);

    if (!entry)
        return false;
    node->move = entry->move;
    *value = (struct value){shift_proof(entry->score, -node->ply), entry->guessed};
    if (entry->guessed && entry->depth < node->depth)
        return false;
    return entry->bound == BOUND_EXACT ||
           (entry->bound == BOUND_LOWER ? value->score >= node->beta : value->score <= node->alpha);
}

static void store_in_table(struct tree *tree, const struct node *node, struct value value)
{
    enum bound bound = BOUND_EXACT;

    if (value.score >= node->beta)
        bound = BOUND_LOWER;
    else if (value.score <= node->alpha)
        bound = BOUND_UPPER;
    table_store(tree->table, (struct table_entry){
                                 .key = state_key(&node->evaluation->state),
                                 .score = (int16_t)shift_proof(value.score, node->ply),
                                 .move = node->move & 0x7FU,
                                 .guessed = value.guessed,
                                 .depth = (unsigned)node->depth & TABLE_DEEPEST,
                                 .bound = bound & BOUND_EXACT,
                             });
}

static struct value search_child(struct tree *tree, const struct node *node,
                                 const struct evaluation *child, int depth, int alpha, int beta)
{
    const struct value value = nodino_tree_search(tree, child, node->ply + 1, depth, -beta, -alpha);

    return (struct value){-value.score, value.guessed};
}

/* About twice the logarithm to base 2. In integers, so that node counts are fixed. */
static int magnitude(int number)
{
    static const uint8_t small[] = {0, 0, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8};

    return number < (int)sizeof small ? small[number] : 9;
}

/* The plies that a move loses at first for being the nth to be tried. */
static int late_reduction(const struct node *node, const struct state *child, int nth)
{
    const int reduction = REDUCTION_LEAST +
                          REDUCTION_PER_LATENESS * magnitude(node->depth) * magnitude(nth) / 4 +
                          (node->beta > node->alpha + 1 ? REDUCTION_IN_MAIN_LINE : 0) +
                          (state_forced(child) == NODINO_FREE ? REDUCTION_GIVING_FREE_MOVE : 0);

    return reduction / PLY < node->depth - 2 ? reduction / PLY : node->depth - 2;
}

/* Moves after the first are expected to fail, so they must pass cheaper tests to get a full one. */
static struct value search_next_move(struct tree *tree, const struct node *node,
                                     const struct move_queue *queue, game_move move, int alpha)
{
    /* An only move costs no depth. */
    const int depth = queue->count == 1 ? node->depth : node->depth - 1;
    struct evaluation child;

    tree_play(tree, node->evaluation, move, depth, &child);
    if (depth > 0 && queue->tried > 1) {
        const int reduction = late_reduction(node, &child.state, queue->tried);

        if (reduction > 0) {
            const struct value value =
                search_child(tree, node, &child, depth - reduction, alpha, alpha + 1);
            if (value.score <= alpha)
                return value;
        }
        if (node->beta > alpha + 1) {
            const struct value value = search_child(tree, node, &child, depth, alpha, alpha + 1);
            if (value.score <= alpha || value.score >= node->beta)
                return value;
        }
    }
    return search_child(tree, node, &child, depth, alpha, node->beta);
}

static struct value search_moves(struct tree *tree, struct node *node)
{
    struct value best = {-(SCORE_WIN - node->ply - 2), false}; /* no move can do worse */
    int alpha = node->alpha;
    struct move_queue queue;

    nodino_queue_moves(tree->patterns, tree->network, &tree->merits, node->evaluation, node->depth,
                       node->move, &queue);
    while (queue.tried < queue.count && !tree->budget.is_spent) {
        const game_move move = queue_next(&queue);
        const struct value value = search_next_move(tree, node, &queue, move, alpha);

        if (value.score >= node->beta) {
            node->move = move;
            nodino_credit_move(&tree->merits, node->evaluation->state.turn, node->depth, &queue);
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

/* The depth that a node deserves, given how far its first guess lies from the window. */
static int deserved_depth(const struct tree *tree, const struct node *node, int guess)
{
    const int closed = tree->patterns->size[node->evaluation->state.closed];

    if (node->beta > node->alpha + 1 || score_is_decisive(node->beta))
        return node->depth;
    if (guess >= node->beta)
        return node->depth -
               (guess - node->beta + GOOD_SLACK) / (GOOD_MARGIN + GOOD_MARGIN_PER_CLOSED * closed);
    return node->depth - (node->alpha - guess) / (BAD_MARGIN + BAD_MARGIN_PER_CLOSED * closed);
}

struct value nodino_tree_search(struct tree *tree, const struct evaluation *evaluation, int ply,
                                int depth, int alpha, int beta)
{
    const struct patterns *patterns = tree->patterns;
    const struct state *state = &evaluation->state;
    struct value value = {0, true};

    if (!budget_spend(&tree->budget))
        return value;
    if (state_wins_at_once(patterns, state))
        return (struct value){SCORE_WIN - ply - 1, false};

    /* A side with no hope of a line has a draw at best. This covers the end of the game too. */
    const bool may_win = state_can_still_win(patterns, state, state->turn);
    const bool may_lose = state_can_still_win(patterns, state, state->turn ^ 1);
    if ((!may_win && (!may_lose || alpha >= 0)) || (!may_lose && beta <= 0))
        return (struct value){0, false};

    const struct value guess = {evaluation->score, true};
    if (depth <= 0)
        return guess;

    struct node node = {evaluation, ply, depth, alpha, beta, NO_MOVE};
    node.depth = deserved_depth(tree, &node, guess.score);
    if (node.depth <= 0)
        return guess;
    if (probe_table(tree, &node, &value))
        return value;
    value = search_moves(tree, &node);
    if (!tree->budget.is_spent)
        store_in_table(tree, &node, value);
    return value;
}
