/* The puzzles of a game, as a table of topics and difficulties. */
#ifndef SCREENS_LEARN_PUZZLE_LIST_H
#define SCREENS_LEARN_PUZZLE_LIST_H

#include "screens/learn/puzzle.h"

struct puzzle_list {
    struct screen screen;
    const struct kit *kit;
    struct puzzle_set set; /* the one selected, which is never empty */
    enum grade lane;       /* the column that up and down keep to, where a row has it */
    int typed;             /* a puzzle's number, or 0 */
};

void puzzle_list_draw(const struct screen *screen, struct canvas *canvas);

#endif
