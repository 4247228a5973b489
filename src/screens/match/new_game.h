/* The new-game screen: who plays, and on what terms. new_game.c acts, and new_game_draw.c shows. */
#ifndef SCREENS_MATCH_NEW_GAME_H
#define SCREENS_MATCH_NEW_GAME_H

#include "screens/screens.h"
#include "screens/widgets/field.h"

enum {
    MOST_RECENT = 9, /* each has a digit */
    COMPUTER_KEY = '0',
};

enum new_game_row {
    ROW_GAME,
    ROW_FIRST, /* these two are in the order of enum side */
    ROW_SECOND,
    ROW_LEVEL,
    ROW_STARTER,
    ROW_CLOCK,
    ROW_SECOND_CLOCK,
    ROW_HEAD_START,
    ROW_SWAP,
    ROW_TIPS,
    ROW_COUNT,
};

struct new_game_screen {
    struct screen screen;
    struct lineup lineup;
    enum new_game_row selected;
    bool has_turned; /* the row of who starts has seated the second player first */
    bool is_typing;
    struct field field;
    struct phrase problem;
    const struct results *results; /* NULL until it has been read */
    struct player recent[MOST_RECENT];
    size_t recent_count;
};

/* SIDE_NONE for a row that is no player's. */
static inline enum side new_game_seat(enum new_game_row row)
{
    return row == ROW_FIRST || row == ROW_SECOND ? (enum side)(row - ROW_FIRST) : SIDE_NONE;
}

/* A row is left out while it would mean nothing. */
bool new_game_has_row(const struct new_game_screen *form, enum new_game_row row);

void new_game_draw(const struct screen *screen, struct canvas *canvas);

#endif
