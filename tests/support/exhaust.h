/* Exhaustive search on the rules core alone, to prove what lessons, puzzles and tips claim. */
#ifndef SUPPORT_EXHAUST_H
#define SUPPORT_EXHAUST_H

#include "tavoliere/game.h"

/* Whether the side to move can force a win in so many moves of its own. */
bool exhaust_wins(const struct game *game, const union position *position, int turns);

/* Whether the side to move has lost, or loses to so many more of the other's moves. */
bool exhaust_loses(const struct game *game, const union position *position, int turns);

/*
 * Has deep searches try the engine's winning move first. That makes them quick, and changes no
 * answer: the move is still put to every defence, and if it fails so are all the others.
 */
void exhaust_take_suggestions(const struct game *game);

#endif
