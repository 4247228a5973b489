/* What small.c, which draws a small board's cells, shares with small_marks.c. */
#ifndef GAMES_NODINO_TEXT_SMALL_PARTS_H
#define GAMES_NODINO_TEXT_SMALL_PARTS_H

#include "games/nodino/text/small.h"

enum {
    ROOMY_SCALE = 3, /* from which a closed board has room for its small marks too */
};

struct rect small_cell_area(const struct small_board *board, int cell);
struct point small_middle_of(const struct small_board *board, int cell);
enum side small_mark_in(const struct small_board *board, int cell);
uint32_t small_empty_glyph(const struct small_board *board, int cell);

/* So many columns either side of a cell's middle. */
void small_draw_brackets(const struct small_board *board, int cell, int reach, struct style style,
                         const char pair[2]);

/* Lays over a cell what the coach or a lesson says of it. */
void small_explain(const struct small_board *board, int cell);

#endif
