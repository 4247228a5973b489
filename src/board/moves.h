/* Lists of moves as text: our own, and those that a player pastes. */
#ifndef BOARD_MOVES_H
#define BOARD_MOVES_H

#include "tavoliere/record.h"

/* The moves played, and the undone ones after them. */
static inline size_t moves_known(const struct history *history)
{
    return history_length(history) + history_redo_length(history);
}

bool moves_start_alike(const struct history *a, const struct history *b);

/* How many moves two games have in common from the start, the undone ones included. */
size_t moves_in_common(const struct history *a, const struct history *b);

/* Plays a list of our own moves, which the tests know to be legal. NULL is an empty list. */
void moves_play_all(struct history *history, const char *moves);

enum paste_kind {
    PASTE_REFUSED,
    PASTE_MOVES,    /* that go on from the game; or a record of it with more moves */
    PASTE_POSITION, /* of any game; or a record that starts from one */
};

struct pasted {
    struct history history;      /* the game as the text would have it, as far as it goes */
    char word[RECORD_WORD_SIZE]; /* the first that is no legal move; "" if there was no move */
    enum refusal refusal;
    /* For a text that is like a position, and is refused. */
    const struct game *game;
    enum position_fault fault;
    int part;
};

/* Moves may have their numbers, but no other word among them. Free the result either way. */
enum paste_kind pasted_read(struct pasted *pasted, const struct history *history, const char *text);
void pasted_free(struct pasted *pasted);

#endif
