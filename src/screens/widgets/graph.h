/* Who stood better: bars above the middle for the first side, and below it for the second. */
#ifndef SCREENS_WIDGETS_GRAPH_H
#define SCREENS_WIDGETS_GRAPH_H

#include "board/kit.h"
#include "coach/review.h"
#include "draw/text/flow.h"

/* The row under the bars has ^ at `ply`, ! at each moment and = where there is a proof. */
void graph_draw(struct flow *flow, const struct review *review, const struct kit *kit, size_t ply);

#endif
