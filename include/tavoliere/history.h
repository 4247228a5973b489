/*
 * A game's moves, of any length, with undo and redo. A ply is one player's move; the position at
 * ply N is the one after N of them.
 */
#ifndef TAVOLIERE_HISTORY_H
#define TAVOLIERE_HISTORY_H

#include "tavoliere/game.h"

/* The names that the linker sees. */
#define history_copy tavoliere_history_copy
#define history_declare tavoliere_history_declare
#define history_free tavoliere_history_free
#define history_game tavoliere_history_game
#define history_init tavoliere_history_init
#define history_init_from tavoliere_history_init_from
#define history_is_declared tavoliere_history_is_declared
#define history_is_set_up tavoliere_history_is_set_up
#define history_legal_moves tavoliere_history_legal_moves
#define history_length tavoliere_history_length
#define history_move tavoliere_history_move
#define history_occurrences tavoliere_history_occurrences
#define history_outcome tavoliere_history_outcome
#define history_play tavoliere_history_play
#define history_play_text tavoliere_history_play_text
#define history_position tavoliere_history_position
#define history_position_at tavoliere_history_position_at
#define history_redo tavoliere_history_redo
#define history_redo_length tavoliere_history_redo_length
#define history_turn tavoliere_history_turn
#define history_turn_at tavoliere_history_turn_at
#define history_undo tavoliere_history_undo

#ifdef __cplusplus
extern "C" {
#endif

/* The fields are private. A history owns memory: copy it only with history_copy. */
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

/* The same from any position, which counts as one occurrence towards a repetition. */
void history_init_from(struct history *history, const struct game *game,
                       const union position *start);

/*
 * Starts *copy as an independent copy, with the undone moves and the declaration. Without memory
 * it returns false and leaves an empty game there.
 */
bool history_copy(struct history *copy, const struct history *history);

/* Releases the memory and leaves an empty game, at the same start. */
void history_free(struct history *history);

const struct game *history_game(const struct history *history);

/* Whether it starts from a position other than the game's own. */
bool history_is_set_up(const struct history *history);

/* The number of moves played and not undone. */
size_t history_length(const struct history *history);

/* The number of undone moves that redo can restore. They are the plies after the length. */
size_t history_redo_length(const struct history *history);

/* The move played from the position at a ply, which must be below length + redo length. */
game_move history_move(const struct history *history, size_t ply);

/* The position at a ply up to length + redo length. It lasts until the next history_play. */
const union position *history_position_at(const struct history *history, size_t ply);
const union position *history_position(const struct history *history);

/* The side to move in that position, even if the game is over there. */
enum side history_turn_at(const struct history *history, size_t ply);
enum side history_turn(const struct history *history);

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

/*
 * Ends the game off the board: a win by resignation or on time, or a draw by agreement. It returns
 * false for any other outcome, and if the game is over already.
 */
bool history_declare(struct history *history, struct outcome outcome);
bool history_is_declared(const struct history *history);

/* Each returns false if there is nothing to do. Undo takes a declaration back first. */
bool history_undo(struct history *history);
bool history_redo(struct history *history);

#ifdef __cplusplus
}
#endif

#endif
