/* Checks on an engine's strength and on its fitter. All count nodes, so they never vary. */
#ifndef SUPPORT_GUARDS_H
#define SUPPORT_GUARDS_H

#include "search/engine.h"

/* The nodes that it takes to search each position to a depth, after forgetting, in all. */
uint64_t guards_signature(const struct engine *engine, const char *const games[], size_t count,
                          int depth);

/*
 * A level's percentage of the points against the level below, from `pairs` random openings played
 * from both sides. The strongest level has `nodes` for a move.
 */
int guards_match(const struct engine *engine, int level, int pairs, uint64_t nodes);

/*
 * For a line "MOVES | GOOD MOVES": a search to that depth proves nothing, so only the evaluation
 * can choose, and it chooses a good move.
 */
void guards_check_quiet(const struct engine *engine, const char *line, int depth);

/*
 * Fits with one in `parts` of the games. The result must compile, follow from the seed alone, and
 * be the same after a stop.
 */
void guards_check_fit(const struct game *game, int parts);

#endif
