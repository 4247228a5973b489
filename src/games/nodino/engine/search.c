#include "games/nodino/engine/search.h"

#include <stdlib.h>

#include "base/random.h"
#include "games/nodino/engine/evaluate.h"
#include "games/nodino/engine/tree.h"

enum {
    DEPTH_WITHOUT_CHOICE = 12,    /* enough for a fair estimate of the chance */
    NODES_WITHOUT_CHOICE = 10000, /* a smaller tree is near the end, and may yet give a proof */
};

struct candidate {
    game_move move;
    int preference;
};

struct root {
    const struct state *state;
    struct candidate candidates[MOST_MOVES]; /* the best first */
    int count;
    struct value value; /* of the best, without the preference */
};

/* Leaves out the moves that lose at once, so that no way of stopping can let one through. */
static void list_candidates(const struct tree *tree, struct root *root, int noise)
{
    game_move moves[MOST_MOVES];
    const int count = nodino_state_moves(tree->patterns, root->state, moves);
    uint64_t seed = tree->limits->seed ^ state_key(root->state);

    root->candidates[0].move = moves[0];
    for (int i = 0; i < count; i++) {
        struct state child;

        state_play(tree->patterns, root->state, moves[i], &child);
        if (!state_wins_at_once(tree->patterns, &child))
            root->candidates[root->count++] =
                (struct candidate){moves[i], random_below(&seed, noise + 1)};
    }
}

static void promote(struct root *root, int index)
{
    const struct candidate best = root->candidates[index];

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
        struct state child;

        state_play(tree->patterns, root->state, root->candidates[i].move, &child);
        if (i > 0)
            reply = nodino_tree_search(tree, &child, 1, depth - 1, -alpha - 1, -alpha);
        if (-reply.score > alpha)
            reply = nodino_tree_search(tree, &child, 1, depth - 1, -SCORE_INFINITE, -alpha);
        if (tree->stopped) {
            /* If every move so far loses, the next may not. */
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
    static const int chances[] = {
        [PROOF_WIN] = CHANCE_CERTAIN, [PROOF_LOSS] = 0, [PROOF_DRAW] = CHANCE_CERTAIN / 2};

    return (struct search_result){
        .move = move, .chance = chances[proof], .proof = proof, .depth = 1};
}

/* `whole` is the value after the last full pass: only that speaks for every move. */
static struct search_result conclude(const struct root *root, struct value whole)
{
    const game_move move = root->candidates[0].move;

    if (root->value.score >= SCORE_LEAST_WIN)
        return proved(move, PROOF_WIN);
    if (whole.score <= -SCORE_LEAST_WIN)
        return proved(move, PROOF_LOSS);
    if (!whole.guessed)
        return proved(move, PROOF_DRAW);
    return (struct search_result){
        .move = move,
        .chance =
            nodino_chance(score_is_decisive(root->value.score) ? whole.score : root->value.score),
    };
}

struct search_result nodino_search(const struct patterns *patterns, struct table *table,
                                   const struct state *state, const struct search_limits *limits,
                                   int noise)
{
    struct tree tree = {.patterns = patterns, .table = table, .limits = limits};
    struct root root = {.state = state, .value = {nodino_evaluate(patterns, state), true}};

    if (state_wins_at_once(patterns, state))
        return proved(nodino_state_winning_move(patterns, state), PROOF_WIN);
    list_candidates(&tree, &root, noise);
    if (root.count == 0)
        return proved(root.candidates[0].move, PROOF_LOSS);

    int deepest = TABLE_DEEPEST;
    if (limits->depth > 0 && limits->depth < deepest)
        deepest = limits->depth;

    struct value whole = root.value;
    int depth = 0;
    table_begin_search(table);
    /* A win or loss is searched on as deep as it is long, in case there is a quicker win. */
    while (depth < deepest && whole.guessed && depth < SCORE_WIN - abs(whole.score)) {
        const struct root before = root;

        search_to_depth(&tree, &root, depth + 1);
        /* A pass that skims can lose sight of a proof, which is no less true for that. */
        if (score_is_decisive(whole.score) &&
            (tree.stopped || !score_is_decisive(root.value.score)))
            root = before;
        if (tree.stopped)
            break;
        whole = root.value;
        depth++;
        if (root.count == 1 && depth >= DEPTH_WITHOUT_CHOICE && tree.nodes >= NODES_WITHOUT_CHOICE)
            break;
    }

    struct search_result result = conclude(&root, whole);
    result.depth = depth;
    result.nodes = tree.nodes;
    return result;
}
