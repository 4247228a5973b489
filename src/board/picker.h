/* A move being made: the cursor, what is typed, and the choice that a move may still need. */
#ifndef BOARD_PICKER_H
#define BOARD_PICKER_H

#include "board/kit.h"

enum {
    NO_CHOICE = -1,
};

/* A picker is no part of the game: every turn starts with a new one. */
struct picker {
    const struct kit *kit;
    const struct history *history;
    bool has_numpad;
    int suggestion; /* a move that is marked until the turn ends, or GAME_NO_CELL */
    struct selection {
        int cursor; /* a cell, or GAME_NO_CELL */
        int lane;   /* see kit.step */
        char typed[TYPED_SIZE];
        game_move choices[MOST_CHOICES]; /* the whole moves that the piece put down can become */
        int choice_count;
        int chosen; /* an index into them, or NO_CHOICE */
    } selection;
};

enum pick_kind {
    PICK_IGNORED, /* the key is not the picker's */
    PICK_PENDING,
    PICK_MOVE,
    PICK_REFUSED,
    PICK_TAKEN_BACK,
};

struct pick {
    enum pick_kind kind;
    game_move move;       /* a legal one, for PICK_MOVE */
    struct phrase text;   /* what to tell the player, if anything */
    enum refusal refusal; /* for PICK_REFUSED */
};

struct picker picker_start(const struct history *history, bool has_numpad);

static inline bool picker_is_choosing(const struct picker *picker)
{
    return picker->selection.choice_count > 0;
}

/* Puts the cursor on a cell, or on GAME_NO_CELL, and forgets the rest of the selection. */
struct pick picker_select(struct picker *picker, int cell);

/* So that what is typed after another key begins afresh. A piece that awaits its choice stays. */
void picker_forget_typing(struct picker *picker);

/* Some typing in full notation. */
struct phrase picker_complete(const struct picker *picker, const char *typed);

/*
 * Takes a move, or the choice that one awaits, as it was typed. The game must not be over. After a
 * move or a refusal nothing is selected, but a wrong choice leaves the piece where it is.
 */
struct pick picker_submit(struct picker *picker, const char *text);

/* Takes back the piece that awaits its choice. */
struct pick picker_take_back(struct picker *picker);

/* The legal moves that play a cell. Returns their number. */
int picker_moves_at(const struct picker *picker, int cell, game_move found[MOST_CHOICES]);

/* The present position, with the selection and a move awaited. */
struct scene picker_scene(const struct picker *picker);

#endif
