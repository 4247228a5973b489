/* Random positions, as unbalanced as the rules allow. */
#ifndef TESTS_SETUPS_H
#define TESTS_SETUPS_H

#include "tavoliere/history.h"

/* Any position that is accepted. Its game may be over. */
union position setups_any(const struct game *game, uint64_t *seed);

/* One with moves to play. Often its restriction lies just where the mover would win. */
union position setups_ongoing(const struct game *game, uint64_t *seed);

/* The position's text, and a game from it. Both last until the case ends. */
const char *setups_text(const struct game *game, const union position *position);
struct history *setups_history(const char *text);

#endif
