/* Rows or buttons, of which one is selected. */
#ifndef SCREENS_WIDGETS_LIST_H
#define SCREENS_WIDGETS_LIST_H

#include "draw/text/flow.h"

/* Moves the selection, going round at the ends. Returns false for a key that does not move it. */
bool list_move(int *selected, int count, uint32_t key);

/* The value after one, or with a step of -1 before it, in a list that ends with NULL. */
const char *list_next_choice(const char *const choices[], const char *value, int step);

/* Draws one row, which a click reports as TARGET_ITEM `item`. The value goes at the right. */
void list_draw_row(struct flow *flow, int item, bool is_selected, const char *label,
                   const char *value);

#endif
