/* Choosing a move: deeper and deeper searches from the root. */
#include "games/nodino/engine/search.h"

#include <stdlib.h>

#include "base/random.h"
#include "games/nodino/engine/tree.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    DEPTH_WITHOUT_CHOICE = 12, /* enough for a fair estimate of the chance */
    GAPS_WITHIN_REACH = 43,    /* with no more, a proof is worth the wait even without a choice */
    NODES_BEFORE_PROVING = 20000, /* by then a quick win has been found, and a good drawing move */
};

struct root_move {
    game_move move;
    int preference;
};

struct root {
    const struct evaluation *evaluation;
    struct root_move candidates[MOST_MOVES]; /* the best first */
    int count, gaps;
    struct value value; /* of the best, without the preference */
    struct value whole; /* the same after the last full pass: only that speaks for every move */
    int depth;          /* of that pass */
};

/* Leaves out the moves that lose at once, so that no way of stopping can let one through. */
static void list_candidates(const struct tree *tree, struct root *root, int noise)
{
    game_move moves[MOST_MOVES];
    const int count = nodino_state_moves(tree->patterns, &root->evaluation->state, moves);
    uint64_t seed = tree->budget.limits.seed ^ state_key(&root->evaluation->state);

    root->candidates[0].move = moves[0];
    for (int i = 0; i < count; i++) {
        struct state child;

        state_play(tree->patterns, &root->evaluation->state, moves[i], &child);
        if (!state_wins_at_once(tree->patterns, &child))
            root->candidates[root->count++] =
                (struct root_move){moves[i], random_below(&seed, noise + 1)};
    }
}

static void promote(struct root *root, int index)
{
    const struct root_move best = root->candidates[index];

    for (; index > 0; index--)
        root->candidates[index] = root->candidates[index - 1];
    root->candidates[0] = best;
}

/*
 * The score that a candidate must exceed to replace the best. Among draws, the move that looked
 * best before they were seen to be draws gives the opponent most room to go wrong.
 */
static int score_to_beat(const struct root *root, int index)
{
    if (score_is_decisive(root->value.score) || root->value.score == 0)
        return root->value.score;
    return root->value.score + root->candidates[0].preference - root->candidates[index].preference;
}

/* One pass over the candidates. If it is stopped, the root keeps the best of those that it saw. */
static void search_to_depth(struct tree *tree, struct root *root, int depth)
{
    bool guessed = false;

    for (int i = 0; i < root->count; i++) {
        const int alpha = i == 0 ? -SCORE_INFINITE : score_to_beat(root, i);
        struct value reply = {-SCORE_INFINITE, true};
        struct evaluation child;

        tree_play(tree, root->evaluation, root->candidates[i].move, depth - 1, &child);
        if (i > 0)
            reply = nodino_tree_search(tree, &child, 1, depth - 1, -alpha - 1, -alpha);
        if (-reply.score > alpha)
            reply = nodino_tree_search(tree, &child, 1, depth - 1, -SCORE_INFINITE, -alpha);
        if (tree->budget.is_spent) {
            /* While every move tried loses, prefer one that is untried. */
            if (root->value.score <= -SCORE_LEAST_WIN)
                promote(root, i);
            return;
        }
        guessed |= reply.guessed;
        if (-reply.score > alpha) {
            root->value = (struct value){-reply.score, true};
            promote(root, i);
        }
    }
    root->value.guessed = guessed;
}

static struct search_result proved(game_move move, enum proof proof)
{
    return (struct search_result){
        .move = move, .chance = chance_of_proof(proof), .proof = proof, .depth = 1};
}

static struct search_result conclude(const struct root *root)
{
    const struct value whole = root->whole;
    const game_move move = root->candidates[0].move;

    if (root->value.score >= SCORE_LEAST_WIN)
        return proved(move, PROOF_WIN);
    if (whole.score <= -SCORE_LEAST_WIN)
        return proved(move, PROOF_LOSS);
    if (!whole.guessed)
        return proved(move, PROOF_DRAW);
    return (struct search_result){
        .move = move,
        .chance = chance_of_score(
            score_is_decisive(root->value.score) ? whole.score : root->value.score, SCORE_SCALE),
    };
}

struct searcher *nodino_searcher_create(const struct weights *weights)
{
    struct searcher *searcher = calloc(1, sizeof *searcher);

    if (!searcher)
        return NULL;
    nodino_patterns_init(&searcher->patterns);
    searcher->network = nodino_network_create(&searcher->patterns, weights);
    if (searcher->network)
        return searcher;
    free(searcher);
    return NULL;
}

void nodino_searcher_destroy(struct searcher *searcher)
{
    if (searcher)
        free(searcher->network);
    free(searcher);
}

void nodino_searcher_forget(struct searcher *searcher)
{
    table_forget(&searcher->table);
    nodino_proof_table_forget(&searcher->proofs);
}

/* One more pass. Returns false if it was stopped. */
static bool deepen(struct tree *tree, struct root *root)
{
    const struct root before = *root;

    search_to_depth(tree, root, root->depth + 1);
    /* Keep an earlier pass's proof, which a pass with more reductions may miss. */
    if (score_is_decisive(root->whole.score) &&
        (tree->budget.is_spent || !score_is_decisive(root->value.score)))
        *root = before;
    if (tree->budget.is_spent)
        return false;
    root->whole = root->value;
    root->depth++;
    return true;
}

/* A win or loss is searched on as deep as it is long, in case there is a quicker win. */
static bool is_worth_deepening(const struct root *root, int limit)
{
    if (root->count == 1 && root->depth >= DEPTH_WITHOUT_CHOICE && root->gaps > GAPS_WITHIN_REACH)
        return false;
    return root->whole.guessed && root->depth < SCORE_WIN - abs(root->whole.score) &&
           root->depth < TABLE_DEEPEST && (limit <= 0 || root->depth < limit);
}

/*
 * After a pass, the prover has as many nodes as that took; and after the deepest, all that are
 * left. A proof's size doubles with every few gaps, so it waits until it has some hope of
 * finishing.
 */
static uint64_t nodes_to_prove(const struct tree *tree, const struct root *root, uint64_t last_pass)
{
    const uint64_t nodes = tree->budget.nodes;

    if (tree->budget.limits.depth > 0 || !root->whole.guessed ||
        score_is_decisive(root->whole.score))
        return 0;
    if (root->depth == TABLE_DEEPEST)
        return UINT64_MAX - nodes;
    return nodes >= NODES_BEFORE_PROVING && nodes >= UINT64_C(16) << root->gaps / 3 ? last_pass : 0;
}

static struct search_result search_root(struct tree *tree, struct proof_table *proofs,
                                        struct root *root)
{
    struct budget *budget = &tree->budget;

    while (is_worth_deepening(root, budget->limits.depth)) {
        const uint64_t before = budget->nodes;

        if (!deepen(tree, root))
            break;

        const uint64_t nodes = nodes_to_prove(tree, root, budget->nodes - before);
        if (nodes == 0)
            continue;

        const struct prover prover = {tree->patterns, tree->network, proofs, budget,
                                      budget->nodes + nodes};
        game_move move = root->candidates[0].move;
        const enum proof proof =
            nodino_prove(&prover, root->evaluation, root->whole.score >= 0, &move);
        if (proof != PROOF_NONE)
            return proved(move, proof);
    }
    return conclude(root);
}

struct search_result nodino_search(struct searcher *searcher, const struct nodino *position,
                                   const struct search_limits *limits, int noise)
{
    const struct patterns *patterns = &searcher->patterns;
    const struct state state = nodino_state_of(patterns, position);
    struct tree tree = {
        .patterns = patterns,
        .network = searcher->network,
        .table = &searcher->table,
        .budget = budget_of(limits, NODES_BETWEEN_CHECKS),
    };
    struct evaluation evaluation;

    if (state_wins_at_once(patterns, &state))
        return proved(nodino_state_winning_move(patterns, &state), PROOF_WIN);
    nodino_evaluate(tree.network, &state, &evaluation);

    struct root root = {
        .evaluation = &evaluation,
        .gaps = nodino_state_gaps(patterns, &state, GRID_ALL),
        .value = {evaluation.score, true},
        .whole = {evaluation.score, true},
    };
    list_candidates(&tree, &root, noise);
    if (root.count == 0)
        return proved(root.candidates[0].move, PROOF_LOSS);
    table_begin_search(tree.table);

    struct search_result result = search_root(&tree, &searcher->proofs, &root);
    result.depth = root.depth;
    result.nodes = tree.budget.nodes;
    return result;
}
