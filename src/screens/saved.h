/* The saved games. saved.c acts, and saved_draw.c shows. */
#ifndef SCREENS_SAVED_H
#define SCREENS_SAVED_H

#include "present/saved_game.h"
#include "screens/screens.h"

enum {
    MOST_SAVED_ROWS = 20,
};

/* Only the games in view are read, so a long list opens as fast as a short one. */
struct saved_screen {
    struct screen screen;
    struct catalogue catalogue;
    struct saved_row {
        int number; /* the game's index plus one; 0 until it is read */
        struct saved_game game;
    } rows[MOST_SAVED_ROWS];
    int selected, top;
    struct phrase problem;
};

/* How many games a window of that size lists at once. */
int saved_rows_in(struct size window);

/* A game that is in view, and has therefore been read. */
static inline const struct saved_game *saved_game_at(const struct saved_screen *saved, int index)
{
    return &saved->rows[index % MOST_SAVED_ROWS].game;
}

void saved_draw(const struct screen *screen, struct canvas *canvas);

#endif
