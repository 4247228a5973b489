#include "games/bollox/engine/solution.h"

#include <stdlib.h>

#include "base/random.h"
#include "games/bollox/engine/book.h"
#include "games/bollox/engine/search.h"
#include "games/bollox/engine/symmetry.h"

enum {
    QUICK_TURNS = 2,
    FOLLOWING_NODES = 2000, /* to replace the few entries that a full bucket has dropped */
};

static const struct search_limits no_limits;

struct step bollox_quick_win(struct memory *memory, const struct bollox *position)
{
    game_move move = 0;
    const int turns = bollox_solve(memory, &(union position){.bollox = *position}, QUICK_TURNS,
                                   &no_limits, &move);

    return (struct step){move, turns ? 2 * turns - 1 : 0};
}

/* The prover sees the board in the leaf's standard symmetry, and no entries but that leaf's. */
static struct step prove(struct memory *memory, const struct bollox *leaf,
                         const struct bollox *position, uint64_t nodes)
{
    const int symmetry = bollox_standard_symmetry(leaf);
    const struct bollox standard = bollox_turned(leaf, symmetry);
    const struct bollox image = bollox_turned(position, symmetry);
    struct search search = {.proofs = &memory->proofs,
                            .budget = budget_of(&no_limits, LEAF_NODES),
                            .salt = bollox_hash(&standard)};
    struct state state;
    game_move move = 0;

    bollox_state_init(&state, &memory->cache, &image);
    if (state_is_drawn(&state) || state_has_five(&state, state.turn))
        return (struct step){0, 0};

    const int score = bollox_prove(&search, &state, SIDE_FIRST, nodes, &move);

    return (struct step){bollox_turned_move(move, symmetry),
                         score ? SCORE_FIVE - abs(score) + 1 : 0};
}

struct step bollox_prove_leaf(struct memory *memory, const struct bollox *leaf)
{
    const struct step quick = bollox_quick_win(memory, leaf);

    if (quick.plies)
        return quick;
    proofs_forget(&memory->proofs);
    return prove(memory, leaf, leaf, LEAF_NODES);
}

struct step bollox_follow_leaf(struct memory *memory, const struct bollox *leaf,
                               const struct bollox *position)
{
    if (bollox_turn(position) == SIDE_FIRST) {
        const struct step quick = bollox_quick_win(memory, position);

        if (quick.plies)
            return quick;
    }
    return prove(memory, leaf, position, FOLLOWING_NODES);
}

static const struct bollox *position_at(const struct history *history, size_t ply)
{
    return &history_position_at(history, ply)->bollox;
}

static struct step step_from_book(struct memory *memory, const struct bollox *position,
                                  uint64_t seed)
{
    const struct book_place place = bollox_book_find(memory->book_index, position, seed);

    if (!place.entry)
        return (struct step){0, 0};
    if (bollox_turn(position) == SIDE_FIRST)
        return (struct step){bollox_turned_move(place.entry->answer, place.symmetry),
                             place.entry->plies + 1};
    return (struct step){bollox_turned_move(place.entry->longest, place.symmetry),
                         place.entry->plies};
}

static struct step step_from_leaf(struct memory *memory, const struct bollox *leaf,
                                  const struct bollox *position)
{
    const bool is_held = bollox_quick_win(memory, leaf).plies || prove(memory, leaf, leaf, 0).plies;

    if (!is_held)
        bollox_prove_leaf(memory, leaf);
    return bollox_follow_leaf(memory, leaf, position);
}

static bool is_leaf(struct memory *memory, const struct history *history, size_t ply)
{
    return ply > 0 && history_turn_at(history, ply) == SIDE_FIRST &&
           step_from_book(memory, position_at(history, ply - 1), 0).plies &&
           !step_from_book(memory, position_at(history, ply), 0).plies;
}

static bool is_repeat(const struct history *history, size_t ply)
{
    for (size_t earlier = ply % 2; earlier < ply; earlier += 2)
        if (bollox_same(position_at(history, earlier), position_at(history, ply)))
            return true;
    return false;
}

/*
 * A game that has left the book keeps to its leaf's proof, even where that meets the book again:
 * going to and fro between two proofs might go round in a circle. A game that repeated a position
 * before it left the book is no part of the solution.
 */
static struct step step_for(struct memory *memory, const struct history *history, uint64_t seed)
{
    const struct bollox *now = &history_position(history)->bollox;

    for (size_t ply = 0; ply <= history_length(history); ply++) {
        if (ply > 2 * BOOK_DEPTH_LIMIT || is_repeat(history, ply))
            return (struct step){0, 0};
        if (is_leaf(memory, history, ply)) {
            const struct step step = step_from_leaf(memory, position_at(history, ply), now);

            if (step.plies)
                return step;
        }
    }
    return step_from_book(memory, now, seed);
}

struct search_result bollox_recall(void *memory, const struct history *history, uint64_t seed)
{
    const struct step step = step_for(memory, history, random_hash(seed));
    const enum proof proof = history_turn(history) == SIDE_FIRST ? PROOF_WIN : PROOF_LOSS;

    /* So near the end, the prover names no move for White. */
    if (step.plies == 0 || (proof == PROOF_LOSS && step.plies <= 2 * QUICK_TURNS))
        return (struct search_result){.proof = PROOF_NONE};
    return (struct search_result){step.move, chance_of_proof(proof), proof, step.plies, 0};
}
