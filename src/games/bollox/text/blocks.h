/*
 * The shapes of Bollox out of block elements. A character has only two colours, so each shape keeps
 * to characters of its own, on a ground of one colour.
 */
#ifndef GAMES_BOLLOX_TEXT_BLOCKS_H
#define GAMES_BOLLOX_TEXT_BLOCKS_H

#include "games/bollox/text/board.h"

/* The whole board, blank. */
void bollox_blocks_slab(const struct bollox_view *view);

/* From scale 2: a cell's hexagon, and a disc that takes its place. */
void bollox_blocks_hexagon(const struct bollox_view *view, struct point place, colour_code colour);
void bollox_blocks_disc(const struct bollox_view *view, struct point place, colour_code colour);

/* The smallest disc. Its rim may differ from its core. */
struct bead {
    colour_code core, rim, ground;
};

/* Its core is two characters, of which `face` is the left. */
void bollox_blocks_bead(const struct bollox_view *view, struct point face, struct bead bead);

#endif
