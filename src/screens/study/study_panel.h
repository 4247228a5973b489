/* The panel beside a study's board. */
#ifndef SCREENS_STUDY_STUDY_PANEL_H
#define SCREENS_STUDY_STUDY_PANEL_H

#include "screens/board_screen.h"
#include "study/leads.h"

/* The title, and then the players, or in a review its graph. */
void study_panel_head(struct flow *flow, const struct study *study);

/* What there is to say of the position, its leads with one selected, its notes, and the moves. */
void study_panel_body(struct flow *flow, const struct study *study,
                      const struct board_screen *board, int selected);

#endif
