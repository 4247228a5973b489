/* Wins that are one move away, in any game. The rules alone find them. */
#ifndef SEARCH_THREATS_H
#define SEARCH_THREATS_H

#include "search/cells.h"
#include "tavoliere/game.h"

/* Where the player to move wins at once. */
struct cells threats_winning_cells(const struct game *game, const union position *position);

/* Where the opponent would win at once, after one move or another of the player to move. */
struct cells threats_against(const struct game *game, const union position *position);

/* The number of legal moves that leave the opponent no win at once. */
int threats_safe_moves(const struct game *game, const union position *position);

#endif
