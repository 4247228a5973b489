/* What is certain about fours, captures and the ban, without a search. */
#ifndef GAMES_BOLLOX_ENGINE_THREATS_H
#define GAMES_BOLLOX_ENGINE_THREATS_H

#include "games/bollox/engine/state.h"

/*
 * Whether the mover, with no five to make or to stop, has two ways to five in one move, which no
 * capture can then break. Other wins in two turns are not seen.
 */
bool bollox_wins_in_two(const struct state *state);

/* The cells that may stop the opponent's five: the block and the captures. */
struct bollox_set bollox_five_defences(const struct state *state);

/*
 * The cells worth the thought of a mover who has no five to make. A stone in any other loses to the
 * opponent's next turn, if a five is threatened, or else to the turn after that.
 */
struct bollox_set bollox_sensible_cells(const struct state *state);

#endif
