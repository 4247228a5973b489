/* A game in words, whichever game it is. */
#ifndef BOARD_WORDS_H
#define BOARD_WORDS_H

#include "board/kit.h"
#include "board/moves.h"

/* The players by their sides: X and O, Black and White. */
struct names words_side_names(const struct game *game);

/* A move, or a cell, in the game's notation. */
struct phrase words_notation(const struct game *game, int move);

/* From now on, words are for a speech synthesiser and not for the eye. */
void words_set_spoken(bool is_spoken);
bool words_are_spoken(void);

/* The notation; or if words are spoken, a form that sounds right. And what parts two in a list. */
struct phrase words_move(const struct game *game, int move);
const char *words_gap(void);

/* The same for those who have not met the notation: after "play", and anywhere else. */
struct phrase words_move_in_full(const struct game *game, game_move move);
struct phrase words_move_aloud(const struct game *game, game_move move);

/* The number that a score sheet gives the move from a ply. */
struct phrase words_move_number(const struct history *history, size_t ply);

/* The present position as one line of text. */
struct phrase words_position(const struct history *history);

/* Adds an item to a list: after a comma, or the last after TEXT_LIST_AND or TEXT_LIST_OR. */
void words_list(struct phrase *list, const char *item, bool is_last,
                const struct text *conjunction);

/* The names by which the games are called, as a choice. */
struct phrase words_game_names(void);

/* Why the text of a move is refused: a clause with no capital and no full stop. */
struct phrase words_refusal(const struct game *game, const union position *position,
                            const char *move, enum refusal refusal);

/* The same as a sentence that begins with the move. */
struct phrase words_refused(const struct history *history, const char *move, enum refusal refusal);

/* Why a position is refused: a clause with no capital and no full stop. The game may be NULL. */
struct phrase words_position_fault(const struct game *game, enum position_fault fault);

/* The same, naming the board or row at fault. */
struct phrase words_position_fault_in(const struct game *game, enum position_fault fault, int part);

/* The same for a text that game_read_position refuses. */
struct phrase words_position_refused(const struct game *game, const char *text);

/* What the move that led to a ply did; empty at ply 0. */
struct phrase words_last_move(const struct history *history, size_t ply, const struct names *names);

/* Why neither side can win any more, though the rules go on; else TEXT_NONE. */
const struct text *words_dead_draw(const struct history *history);

/* Who won and why; empty while the game goes on. */
struct phrase words_result(const struct history *history, const struct names *names);

struct phrase words_paste_refused(const struct pasted *pasted);

#endif
