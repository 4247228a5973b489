/* The saved games. saved.c acts, and saved_draw.c shows. */
#ifndef SCREENS_MATCH_SAVED_H
#define SCREENS_MATCH_SAVED_H

#include "match/saved_game.h"
#include "screens/screens.h"
#include "screens/widgets/field.h"

struct saved_screen {
    struct screen screen;
    const struct results *results;
    size_t *listed; /* the results's index of each game that passes the filter */
    int count, selected, top;
    struct field filter;
    bool is_filtering;       /* the filter is being typed */
    struct saved_game game;  /* the one that is selected */
    struct saved_game shown; /* the one on the board, which follows at show_time */
    milliseconds show_time;
    struct phrase problem;
};

/* The first game that the list must show for the selected one to be in view. */
int saved_top_for(const struct saved_screen *saved, struct canvas *canvas);

void saved_draw(const struct screen *screen, struct canvas *canvas);

#endif
