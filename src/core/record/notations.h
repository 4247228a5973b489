/* The notations that records come in: each game's own, and some of other programs. */
#ifndef CORE_RECORD_NOTATIONS_H
#define CORE_RECORD_NOTATIONS_H

#include "tavoliere/record.h"

/* The names that the linker sees. */
#define notation_find_game tavoliere_notation_find_game
#define notation_of tavoliere_notation_of

struct notation {
    const struct game *game; /* NULL for no notation */
    enum refusal (*parse)(const char *text, game_move *move);
};

/*
 * The first notation, of that game or of any if it is NULL, in which the word has a move's shape.
 * The games' own come first.
 */
struct notation notation_of(const struct game *game, const char *plain);

/* Like game_find, with the names that others give the games, however they are spaced. */
const struct game *notation_find_game(const char *name);

#endif
