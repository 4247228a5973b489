/*
 * A game's moves, of any length, with undo and redo. A ply is one player's move; the position at
 * ply N is the one after N of them.
 */
#ifndef TAVOLIERE_HISTORY_H
#define TAVOLIERE_HISTORY_H

#include "tavoliere/game.h"

/* The fields are private. A history owns memory: do not copy it by assignment. */
struct history {
    const struct game *game;
    union position start;
    struct history_entry *entries;
    size_t *buckets;
    size_t capacity;
    size_t played; /* moves on the board */
    size_t stored; /* those, and the ones that redo can restore */
    struct outcome declared;
};

/* Starts an empty game. It allocates nothing, so it cannot fail. */
void history_init(struct history *history, const struct game *game);

/* Releases the memory and leaves an empty game. */
void history_free(struct history *history);

const struct game *history_game(const struct history *history);

/* The number of moves played and not undone. */
size_t history_length(const struct history *history);

/* The move played from the position at a ply, which must be below the length. */
game_move history_move(const struct history *history, size_t ply);

/* The position at a ply up to the length. The pointer lasts until the next history_play. */
const union position *history_position_at(const struct history *history, size_t ply);
const union position *history_position(const struct history *history);

/* How often the present position has occurred, counting this time. */
unsigned history_occurrences(const struct history *history);

/* The result by every rule, repetition included, or as it was declared. */
struct outcome history_outcome(const struct history *history);

/* Lists the legal moves and returns their number: 0 once the game is over. */
size_t history_legal_moves(const struct history *history, game_move moves[GAME_MAX_MOVES]);

/* Plays a move and forgets what was undone. A refused move changes nothing. */
enum refusal history_play(struct history *history, game_move move);

/* The same, for a move in the game's notation. */
enum refusal history_play_text(struct history *history, const char *text);

/* Ends the game off the board: by resignation, agreement or time. False if it is over already. */
bool history_declare(struct history *history, struct outcome outcome);
bool history_is_declared(const struct history *history);

/* Each returns false if there is nothing to undo, or to redo. Undo takes a declaration back first.
 */
bool history_undo(struct history *history);
bool history_redo(struct history *history);

#endif
