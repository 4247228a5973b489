/* Lists of moves as text: our own, and those that a player pastes. */
#ifndef PLAY_MOVES_H
#define PLAY_MOVES_H

#include "tavoliere/record.h"

/* The moves played, and the undone ones after them. */
static inline size_t moves_known(const struct history *history)
{
    return history_length(history) + history_redo_length(history);
}

/* How many moves two games have in common from the start, the undone ones included. */
size_t moves_in_common(const struct history *a, const struct history *b);

/* Plays a list of our own moves, which the tests know to be legal. */
void moves_play_all(struct history *history, const char *moves);

struct pasted {
    struct history history;      /* the game with the pasted moves played, as far as they go */
    char word[RECORD_WORD_SIZE]; /* the first that is no legal move; "" if there was no move */
    enum refusal refusal;
};

/*
 * True if the text is nothing but moves that go on from a game, with or without their numbers, or
 * is a record of that game with more moves. Free the result either way.
 */
bool pasted_read(struct pasted *pasted, const struct history *history, const char *text);
void pasted_free(struct pasted *pasted);

#endif
