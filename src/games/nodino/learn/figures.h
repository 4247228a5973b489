/* What a Nodino player sees in a position. A set of boards or of cells has bit N for N. */
#ifndef GAMES_NODINO_LEARN_FIGURES_H
#define GAMES_NODINO_LEARN_FIGURES_H

#include "tavoliere/nodino.h"

unsigned nodino_marks_in(const struct nodino *position, int board, enum side side);

/* The empty cells of an open board in which a side would win it. */
unsigned nodino_winning_cells(const struct nodino *position, int board, enum side side);

/* The open boards that a side can still win, and that would give it the game. */
unsigned nodino_winning_boards(const struct nodino *position, enum side side);

/* The boards on the big lines that a side can still make. */
unsigned nodino_live_boards(const struct nodino *position, enum side side);

/* The boards in which the player to move may play, and would win the board at once. */
unsigned nodino_boards_on_offer(const struct nodino *position);

#endif
