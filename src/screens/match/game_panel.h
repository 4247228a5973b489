/* The panel beside a game's board. */
#ifndef SCREENS_MATCH_GAME_PANEL_H
#define SCREENS_MATCH_GAME_PANEL_H

#include "screens/board_screen.h"

/* Draws the session's match at a ply, which is an earlier one while the players look back. */
void game_panel_draw(struct flow *flow, const struct board_screen *board, size_t ply);

#endif
