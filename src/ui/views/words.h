/* A game in words, whichever game it is. */
#ifndef UI_VIEWS_WORDS_H
#define UI_VIEWS_WORDS_H

#include "ui/views/view.h"

/* The players by their sides: X and O, Black and White. */
struct names words_side_names(const struct game *game);

/* A move, or a cell, in the game's notation. */
struct phrase words_move(const struct game *game, int move);

/* For those who have not met the notation: a move with a choice fills `text` with both cells. */
struct phrase words_move_in_full(const struct game *game, game_move move, enum text text);

/* Takes the next of some words that spaces separate. */
struct phrase words_take(const char **text);

/* Plays a list of our own moves, which the tests know to be legal. */
void words_play_all(struct history *history, const char *moves);

/* Why the text of a move is refused: a clause with no capital and no full stop. */
struct phrase words_refusal(const struct game *game, const union position *position,
                            const char *move, enum refusal refusal);

/* The same as a sentence that begins with the move. */
struct phrase words_refused(const struct history *history, const char *move, enum refusal refusal);

/* What the move that led to a ply did; empty at ply 0. */
struct phrase words_last_move(const struct history *history, size_t ply, const struct names *names);

/* Who won and why; empty while the game goes on. */
struct phrase words_result(const struct history *history, const struct names *names);

/* Fills TEXT_UNDONE or TEXT_REDONE with the move from a ply and its player, if there is one. */
struct phrase words_undo(const struct history *history, size_t ply, enum text text,
                         const struct names *names);

#endif
