/*
 * Black's win from the empty board: the book, and below it the leaves, which the prover finds again
 * whenever they are needed. docs/solution.md has the method.
 */
#ifndef GAMES_BOLLOX_ENGINE_SOLUTION_H
#define GAMES_BOLLOX_ENGINE_SOLUTION_H

#include "games/bollox/engine/engine.h"

enum {
    LEAF_NODES = 250000, /* the most that a leaf's proof may take */
};

/* The move to make on the way to Black's five. */
struct step {
    game_move move;
    int plies; /* the most that are left, with this one and the five; 0 if no win is known */
};

/* A win in one turn or two, for Black, who must be to move. */
struct step bollox_quick_win(struct memory *memory, const struct bollox *position);

/*
 * The same, or else a proof from nothing within LEAF_NODES. It goes alike on every machine, and in
 * every symmetry.
 */
struct step bollox_prove_leaf(struct memory *memory, const struct bollox *leaf);

/* The next step of a leaf's proof, for either side, if the memory still holds it. */
struct step bollox_follow_leaf(struct memory *memory, const struct bollox *leaf,
                               const struct bollox *position);

/* It keeps the contract in search/engine.h. */
struct search_result bollox_recall(void *memory, const struct history *history, uint64_t seed);

#endif
