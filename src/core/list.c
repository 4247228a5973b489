/* The one list of the games' rules. */
#include "tavoliere/game.h"

const struct game *const tavoliere_games[] = {&nodino_game, &bollox_game, NULL};
