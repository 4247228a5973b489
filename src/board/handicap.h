/* How a game is evened out. src/tools/handicap.c measures each choice, for
 * docs/developers/handicaps.md. */
#ifndef BOARD_HANDICAP_H
#define BOARD_HANDICAP_H

#include "tavoliere/history.h"

enum {
    MOST_HEAD_START = 3,
};

/* Each text is a list of cells, with spaces between them. All are NULL in a game with no handicap.
 */
struct handicap {
    const char *head_starts[MOST_HEAD_START];
    /* For the swap; both are NULL in a game that has none. */
    const char *even_openings; /* first moves after which the choice of side is hard */
    const char *weak_openings; /* those after which the second side is better */
};

/* The game's start, with pieces of the first side on some cells. False for a bad list, or none. */
bool handicap_start(const struct game *game, const char *cells, union position *start);

game_move handicap_even_opening(const struct handicap *handicap, const struct game *game,
                                uint64_t seed);

/* Whether to take over the side that made a first move. The seed decides after an even one. */
bool handicap_favour_swap(const struct handicap *handicap, const struct game *game, game_move move,
                          uint64_t seed);

#endif
