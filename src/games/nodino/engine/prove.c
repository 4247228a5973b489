/*
 * One side attacks, and succeeds by winning; the other succeeds by not losing. Each position has
 * two numbers: the work that it would take to show that its side to move succeeds, and that it
 * fails. The network guesses them for a position not yet opened. The search always works where a
 * proof looks cheapest, and goes depth first for as long as that stays true (Nagai's df-pn).
 */
#include "games/nodino/engine/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/processor.h"

enum {
    IMPOSSIBLE = (1 << 24) - 1,
    BUCKET = 2, /* the entries in which a position may be */
};

/* A guessed cost doubles with each so many gaps, and with each so much score against it. */
enum {
    GAPS_TO_DOUBLE = 5,
    SCORE_TO_DOUBLE = 300,
    SCORE_TO_WIN = 200, /* at which a win is as easy to prove as to refute */
    MOST_LEAD = 5 * SCORE_TO_DOUBLE,
    STEPS = 4, /* to a doubling */
    MOST_STEPS = 17 * STEPS,
};

struct costs {
    uint32_t to_succeed, to_fail;
};

static const struct costs success = {0, IMPOSSIBLE}, failure = {IMPOSSIBLE, 0};

/* A position's moves, each with the costs for the side that must reply. */
struct branches {
    struct costs costs[MOST_MOVES];
    game_move moves[MOST_MOVES];
    int count;
};

struct attack {
    const struct prover *prover;
    int side;
};

void nodino_proof_table_forget(struct proof_table *proofs)
{
    if (proofs->is_used && ++proofs->age == UINT8_MAX)
        memset(proofs, 0, sizeof *proofs);
    proofs->is_used = false;
}

/* Either side's attack has its own entry. */
static uint64_t key_of(const struct attack *attack, const struct state *state)
{
    return attack->side == SIDE_FIRST ? state_key(state) : ~state_key(state);
}

static struct proof_entry *bucket_of(struct proof_table *proofs, uint64_t key)
{
    return &proofs->entries[(key >> (64 - PROOF_TABLE_BITS)) / BUCKET * BUCKET];
}

static bool look_up(struct proof_table *proofs, uint64_t key, struct costs *costs)
{
    const struct proof_entry *bucket = bucket_of(proofs, key);

    for (const struct proof_entry *entry = bucket; entry < bucket + BUCKET; entry++) {
        if (entry->key == key && entry->age > proofs->age) {
            *costs = (struct costs){entry->to_succeed, entry->to_fail};
            return true;
        }
    }
    return false;
}

/* A new entry replaces the one that took least work. */
static void enter(struct proof_table *proofs, uint64_t key, struct costs costs, uint64_t nodes)
{
    struct proof_entry *bucket = bucket_of(proofs, key), *place = bucket;
    unsigned work = 0;

    for (; nodes > 0; nodes /= 2)
        work++;
    for (struct proof_entry *entry = bucket; entry < bucket + BUCKET; entry++) {
        if (entry->age <= proofs->age || entry->key == key) {
            place = entry;
            break;
        }
        if (entry->work < place->work)
            place = entry;
    }
    if (place->age > proofs->age && place->key == key && place->work > work)
        work = place->work;
    proofs->is_used = true;
    *place =
        (struct proof_entry){key, costs.to_succeed & IMPOSSIBLE, (proofs->age + 1U) & UINT8_MAX,
                             costs.to_fail & IMPOSSIBLE, work & UINT8_MAX};
}

/* About 2 to the power of steps / STEPS, and never 0. In integers, so that node counts are fixed.
 */
static uint32_t cost_of(int steps)
{
    const unsigned kept = steps < 0 ? 0 : (unsigned)(steps < MOST_STEPS ? steps : MOST_STEPS);

    return 1 + ((STEPS + kept % STEPS) << (kept / STEPS)) / STEPS;
}

static struct costs guess(const struct attack *attack, const struct evaluation *evaluation)
{
    const struct patterns *patterns = attack->prover->patterns;
    const struct state *state = &evaluation->state;
    const int size = STEPS * nodino_state_gaps(patterns, state, GRID_ALL) / GAPS_TO_DOUBLE;
    int lead = evaluation->score + (state->turn == attack->side ? -SCORE_TO_WIN : SCORE_TO_WIN);

    if (abs(lead) > MOST_LEAD)
        lead = lead > 0 ? MOST_LEAD : -MOST_LEAD;

    const int ease = STEPS * lead / SCORE_TO_DOUBLE;
    const uint32_t moves = (uint32_t)nodino_state_gaps(patterns, state, state->playable);
    return (struct costs){cost_of(size - ease), moves * cost_of(size + ease)};
}

/* Whether the rules alone give the costs. */
static bool is_settled(const struct attack *attack, const struct state *state, struct costs *costs)
{
    const struct patterns *patterns = attack->prover->patterns;

    if (state_wins_at_once(patterns, state))
        *costs = success;
    else if (!state_can_still_win(patterns, state, attack->side))
        *costs = state->turn == attack->side ? failure : success;
    else
        return false;
    return true;
}

/* Leaves out the moves that fail at once. One that succeeds for certain is listed alone. */
static void list_branches(const struct attack *attack, const struct evaluation *parent,
                          struct branches *branches)
{
    const struct prover *prover = attack->prover;
    struct state states[MOST_MOVES];
    game_move moves[MOST_MOVES];
    const int count = nodino_state_moves(prover->patterns, &parent->state, moves);

    branches->count = 0;
    for (int i = 0; i < count; i++) {
        struct state *state = &states[branches->count];
        struct costs costs;

        state_play(prover->patterns, &parent->state, moves[i], state);
        if (!is_settled(attack, state, &costs)) {
            processor_prefetch(bucket_of(prover->proofs, key_of(attack, state)));
            branches->moves[branches->count++] = moves[i];
        } else if (costs.to_fail == 0) {
            branches->costs[0] = costs;
            branches->moves[0] = moves[i];
            branches->count = 1;
            return;
        }
    }
    for (int i = 0; i < branches->count; i++) {
        struct evaluation child;

        budget_spend(prover->budget);
        if (look_up(prover->proofs, key_of(attack, &states[i]), &branches->costs[i]))
            continue;
        child.state = states[i];
        nodino_evaluate_next(prover->network, parent, branches->moves[i], &child);
        branches->costs[i] = guess(attack, &child);
    }
}

/* A position's costs by its branches, and the branch in which success is cheapest. */
struct survey {
    struct costs costs;
    uint32_t second_cheapest;
    int cheapest;
};

static struct survey survey_of(const struct branches *branches)
{
    struct survey survey = {failure, IMPOSSIBLE, 0};
    uint32_t sum = 0;

    for (int i = 0; i < branches->count; i++) {
        const struct costs reply = branches->costs[i];

        sum += reply.to_succeed;
        if (reply.to_fail < survey.costs.to_succeed) {
            survey.second_cheapest = survey.costs.to_succeed;
            survey.costs.to_succeed = reply.to_fail;
            survey.cheapest = i;
        } else if (reply.to_fail < survey.second_cheapest) {
            survey.second_cheapest = reply.to_fail;
        }
    }
    if (survey.costs.to_succeed == 0)
        survey.costs = success;
    else
        survey.costs.to_fail = sum < IMPOSSIBLE ? sum : IMPOSSIBLE - 1;
    return survey;
}

static bool must_pause(const struct prover *prover)
{
    return prover->budget->is_spent || prover->budget->nodes >= prover->pause;
}

/* Works on a position until one of its costs reaches its limit. *move is the most hopeful. */
static struct costs work_on(const struct attack *attack, const struct evaluation *evaluation,
                            struct costs limits, game_move *move)
{
    const struct prover *prover = attack->prover;
    const uint64_t nodes_before = prover->budget->nodes;
    struct branches branches;

    list_branches(attack, evaluation, &branches);
    if (branches.count <= 0) {
        enter(prover->proofs, key_of(attack, &evaluation->state), failure, 0);
        return failure;
    }

    struct survey survey = survey_of(&branches);
    while (survey.costs.to_succeed < limits.to_succeed && survey.costs.to_fail < limits.to_fail &&
           !must_pause(prover)) {
        struct costs *costs = &branches.costs[survey.cheapest];
        /* The limit lies past the second cheapest branch, so that the search does not flit between
         * two. */
        const uint32_t patience = survey.second_cheapest + survey.second_cheapest / 2 + 1;
        const struct costs child_limits = {
            .to_succeed = limits.to_fail - survey.costs.to_fail + costs->to_succeed,
            .to_fail = patience < limits.to_succeed ? patience : limits.to_succeed,
        };
        struct evaluation child;
        game_move reply = 0;

        state_play(prover->patterns, &evaluation->state, branches.moves[survey.cheapest],
                   &child.state);
        nodino_evaluate_next(prover->network, evaluation, branches.moves[survey.cheapest], &child);
        *costs = work_on(attack, &child, child_limits, &reply);
        survey = survey_of(&branches);
    }
    *move = branches.moves[survey.cheapest];
    enter(prover->proofs, key_of(attack, &evaluation->state), survey.costs,
          prover->budget->nodes - nodes_before);
    return survey.costs;
}

/* Whether a side can force a win: PROOF_WIN or, if it cannot, PROOF_DRAW. */
static enum proof ask(const struct prover *prover, const struct evaluation *evaluation,
                      int attacker, game_move *move)
{
    const struct attack attack = {prover, attacker};
    struct costs costs;

    if (!is_settled(&attack, &evaluation->state, &costs))
        costs = work_on(&attack, evaluation, (struct costs){IMPOSSIBLE, IMPOSSIBLE}, move);
    if (costs.to_succeed > 0 && costs.to_fail > 0)
        return PROOF_NONE;
    return (costs.to_succeed == 0) == (evaluation->state.turn == attacker) ? PROOF_WIN : PROOF_DRAW;
}

/* The same about the opponent. Only if it wins after *move is another move sought. */
static enum proof ask_of_opponent(const struct prover *prover, const struct evaluation *root,
                                  game_move *move)
{
    struct evaluation child;
    game_move reply = 0;

    state_play(prover->patterns, &root->state, *move, &child.state);
    nodino_evaluate_next(prover->network, root, *move, &child);

    const enum proof answer = ask(prover, &child, child.state.turn, &reply);
    return answer == PROOF_WIN ? ask(prover, root, child.state.turn, move) : answer;
}

enum proof nodino_prove(const struct prover *prover, const struct evaluation *root, bool is_ahead,
                        game_move *move)
{
    game_move winning = *move, drawing = *move;

    /* Ask first about the side that is ahead: if it wins, one proof is enough. */
    for (int question = 0; question < 2; question++) {
        const bool is_own = is_ahead == (question == 0);
        const enum proof answer = is_own ? ask(prover, root, root->state.turn, &winning)
                                         : ask_of_opponent(prover, root, &drawing);

        if (answer == PROOF_NONE)
            return PROOF_NONE;
        if (answer == PROOF_WIN) {
            *move = is_own ? winning : *move;
            return is_own ? PROOF_WIN : PROOF_LOSS;
        }
    }
    *move = drawing;
    return PROOF_DRAW;
}
