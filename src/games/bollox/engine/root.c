/* The root of the search: it deepens a ply at a time, and always has an answer ready. */
#include "base/random.h"
#include "games/bollox/engine/search.h"

#include <stdlib.h>

enum {
    DEPTH_LIMIT = 48,
    DEPTH_FOR_ONLY_MOVE = 6, /* enough for a fair estimate of the chance */
    DEPTHS_AFTER_PROOF = 3,  /* spent on a quicker win, or a slower loss */
    DRAW_PLIES = 8,          /* a longer draw takes too long to prove */
    OVERDRAFT = 24,          /* how far past the horizon a move may end, or it is skipped */
    PROVER_START = 8000,     /* nodes; a shorter search is left to alpha-beta */
    PROVER_LEAD = 400,       /* a chance of 99% */
    PROVER_SHARE = 8,        /* its nodes to one of alpha-beta's, if the mover is ahead */
    RUN_LIMIT = 2 * REPEATS_LIMIT,
};

struct root {
    struct search search;
    struct state state;
    struct choices choices; /* the best first */
    int highest_rank;
    uint64_t seed;
    struct root_options options;
    int score, earlier_score; /* of the last two depths */
    int depth;
    bool is_drawn;
};

/*
 * Only the positions since the last move that took nothing can come again. Returns false if there
 * are too many to look through, when a proof might overlook a draw.
 */
static bool note_repeats(struct root *root, const struct history *history)
{
    struct search *search = &root->search;
    const size_t last = history_length(history);
    size_t first = last;

    while (first > 0 && bollox_move_taken(history_move(history, first - 1)) != GAME_NO_CELL)
        if (last - --first >= RUN_LIMIT)
            return false;
    for (size_t ply = first; ply <= last; ply++) {
        const struct bollox *position = &history_position_at(history, ply)->bollox;

        for (size_t later = ply + 2; later <= last; later += 2) {
            if (search->repeat_count == REPEATS_LIMIT)
                return false;
            if (bollox_same(position, &history_position_at(history, later)->bollox)) {
                struct state state;

                bollox_state_init(&state, root->state.cache, position);
                search->repeats[search->repeat_count++] = state.key;
                search->salt = random_hash(search->salt ^ state.key);
            }
        }
    }
    return true;
}

static bool loses_at_once(const struct root *root, game_move move)
{
    const struct state next = state_after(&root->state, move);

    return state_has_five(&next, next.turn) && !bollox_is_third_time(&root->search, &next);
}

static bool is_excluded(const struct root *root, game_move move)
{
    for (int i = 0; i < root->options.excluded_count; i++)
        if (root->options.excluded[i] == move)
            return true;
    return false;
}

/* Lists the moves that do not lose at once. If all do, returns false and lists the likeliest. */
static bool list_candidates(struct root *root)
{
    struct choices *choices = &root->choices;
    const bool is_threatened = state_has_five(&root->state, !root->state.turn);
    int kept = 0;

    bollox_list(&root->state, state_empty(&root->state), choices);
    bollox_rank(&root->state, &root->search.view, choices);
    for (int i = 0; i < choices->count; i++) {
        const struct choice choice = choices_pick(choices, i);

        if (!is_excluded(root, choice.move) && !(is_threatened && loses_at_once(root, choice.move)))
            choices->list[kept++] = choice;
    }
    choices->count = kept ? kept : 1;
    root->highest_rank = choices->list[0].rank;
    return kept > 0;
}

static void bring_to_front(struct choices *choices, int index)
{
    const struct choice choice = choices->list[index];

    memmove(&choices->list[1], &choices->list[0], (size_t)index * sizeof choice);
    choices->list[0] = choice;
}

static int add_bonus(int score, int bonus)
{
    return score_is_proved(score) ? score : score + bonus;
}

static int bonus_for(const struct root *root, game_move move)
{
    return (int)(random_hash(root->seed + move) % (uint64_t)root->options.noise);
}

/* The depth that an unlikely move forfeits, which is less at the root than below it. */
static int cut_for(const struct root *root, int index)
{
    const int lag = root->highest_rank - root->choices.list[index].rank;

    return bollox_reduction(index, lag) * 9 / 16;
}

/* A move's score, which is exact if it is above alpha. */
static int score_candidate(struct root *root, int index, int depth, int alpha)
{
    const game_move move = root->choices.list[index].move;
    const int left = (depth - 1) * ONE_PLY;
    const int cut = cut_for(root, index);
    struct search_window window = {0, left - cut, alpha, alpha + 1};

    if (index > 0) {
        int score = bollox_search_move(&root->search, &root->state, move, window);

        window.depth = left;
        if (score > alpha && cut > 0)
            score = bollox_search_move(&root->search, &root->state, move, window);
        if (score <= alpha)
            return score;
    }
    window.beta = SCORE_FIVE;
    return bollox_search_move(&root->search, &root->state, move, window);
}

/* Searches the candidates to a depth. If it is cut short, what it has learnt is still used. */
static void deepen(struct root *root, int depth)
{
    int best = -SCORE_FIVE, best_with_bonus = -SCORE_FIVE;

    for (int i = 0; i < root->choices.count; i++) {
        if (best > -SCORE_PROVED && cut_for(root, i) > depth * ONE_PLY + OVERDRAFT)
            continue;
        const int bonus = bonus_for(root, root->choices.list[i].move);
        int alpha = add_bonus(best_with_bonus, -bonus);

        if (i > 0 && root->score > alpha && root->score >= SCORE_PROVED)
            alpha = root->score;
        const int score = score_candidate(root, i, depth, alpha);

        if (root->search.budget.is_spent) {
            /* A move not yet refuted is better than one that is, and no loss is proved. */
            if (best <= -SCORE_PROVED) {
                if (!score_is_proved(root->score))
                    bring_to_front(&root->choices, i);
                return;
            }
            break;
        }
        if (score > alpha) {
            best = score;
            best_with_bonus = add_bonus(score, bonus);
            root->choices.list[i].rank = (int16_t)root->highest_rank;
            bring_to_front(&root->choices, i);
        }
    }
    root->earlier_score = depth > 1 ? root->score : best;
    /* A proof stands, even if the table has lost it. */
    if (root->score < SCORE_PROVED || best > root->score)
        root->score = best;
    if (!root->search.budget.is_spent)
        root->depth = depth;
}

static bool proves_draw(struct root *root, int plies)
{
    return root->score == 0 && plies <= DRAW_PLIES &&
           plies >= 2 * state_fewest_in_hand(&root->state) &&
           bollox_proves_draw(&root->search.budget, &root->state, root->choices.list[0].move,
                              plies);
}

/* If one side is far ahead, the prover has a turn, in proportion to what the last depth took. */
static bool proves_result(struct root *root, uint64_t depth_nodes)
{
    const uint64_t nodes = root->search.budget.nodes;
    const bool is_ahead = root->score > 0;
    game_move move = 0;

    if (root->options.skips_prover || nodes < PROVER_START || abs(root->score) < PROVER_LEAD ||
        score_is_proved(root->score))
        return false;

    const int score =
        bollox_prove(&root->search, &root->state, is_ahead ? root->state.turn : !root->state.turn,
                     nodes + depth_nodes * (is_ahead ? PROVER_SHARE : 1), &move);

    if (score == 0)
        return false;
    root->score = score;
    for (int i = 0; i < root->choices.count; i++)
        if (root->choices.list[i].move == move)
            bring_to_front(&root->choices, i);
    return true;
}

static void deepen_to_limit(struct root *root)
{
    const struct search_limits *limits = &root->search.budget.limits;
    int last = limits->depth > 0 && limits->depth < DEPTH_LIMIT ? limits->depth : DEPTH_LIMIT;

    if (root->choices.count == 1 && !limits->nodes && !limits->depth)
        last = DEPTH_FOR_ONLY_MOVE;
    for (int depth = 1; depth <= last && !root->search.budget.is_spent; depth++) {
        const uint64_t nodes = root->search.budget.nodes;

        deepen(root, depth);
        root->is_drawn = proves_draw(root, depth);
        if (root->is_drawn || proves_result(root, root->search.budget.nodes - nodes))
            return;
        if (score_is_proved(root->score) && last > depth + DEPTHS_AFTER_PROOF)
            last = depth + DEPTHS_AFTER_PROOF;
    }
}

static struct search_result result_of(const struct root *root, bool can_prove)
{
    struct search_result result = {
        .move = root->choices.list[0].move,
        .depth = root->depth,
        .nodes = root->search.budget.nodes,
    };

    if (root->is_drawn)
        result.proof = PROOF_DRAW;
    else if (can_prove && score_is_proved(root->score))
        result.proof = root->score > 0 ? PROOF_WIN : PROOF_LOSS;
    /* Scores swing with who moved last, so two depths are steadier than one. */
    result.chance =
        result.proof == PROOF_NONE
            ? chance_of_score((root->score + root->earlier_score) / 2, root->options.scale)
            : chance_of_proof(result.proof);
    return result;
}

struct search_result bollox_search_root(struct memory *memory, const struct history *history,
                                        const struct search_limits *limits,
                                        struct root_options options)
{
    struct root root = {
        .search = {.table = &memory->table,
                   .proofs = &memory->proofs,
                   .budget = budget_of(limits, NODES_BETWEEN_ASKING),
                   .salt = (uint64_t)options.noise},
        .options = options,
    };

    bollox_state_init(&root.state, &memory->cache, &history_position(history)->bollox);
    if (state_has_five(&root.state, root.state.turn))
        return (struct search_result){bollox_winning_move(&root.state), CHANCE_CERTAIN, PROOF_WIN,
                                      1, 0};

    const bool can_prove = note_repeats(&root, history);

    root.seed = random_hash(limits->seed) ^ root.state.key;
    root.search.path[0] = root.state.key;
    bollox_view(&root.state, &root.search.view);
    root.score = root.earlier_score = bollox_evaluate(&root.state, &root.search.view);
    if (list_candidates(&root))
        deepen_to_limit(&root);
    else
        root.score = -SCORE_FIVE + 1;
    return result_of(&root, can_prove);
}
