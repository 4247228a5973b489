/* One table of functions per game, for code that should not care which game it has. */
#ifndef TAVOLIERE_GAME_H
#define TAVOLIERE_GAME_H

#include "tavoliere/bollox.h"
#include "tavoliere/nodino.h"
#include "tavoliere/types.h"

/* The names that the linker sees. */
#define bollox_game tavoliere_bollox_game
#define game_at tavoliere_game_at
#define game_ending_name tavoliere_game_ending_name
#define game_find tavoliere_game_find
#define game_perft tavoliere_game_perft
#define nodino_game tavoliere_nodino_game

#ifdef __cplusplus
extern "C" {
#endif

union position {
    struct nodino nodino;
    struct bollox bollox;
};

/* Each function keeps the contract of its namesake in nodino.h and bollox.h. */
struct game {
    const char *name;          /* "bollox" */
    const char *alias;         /* another accepted name, or NULL */
    const char *title;         /* "Bollox" */
    const char *side_names[2]; /* "black", "white" */

    union position (*start)(void);
    enum side (*turn)(const union position *position);
    struct outcome (*outcome)(const union position *position);
    size_t (*moves)(const union position *position, game_move moves[GAME_MAX_MOVES]);
    enum refusal (*check)(const union position *position, game_move move);
    void (*play)(union position *position, game_move move);
    enum refusal (*parse)(const char *text, game_move *move);
    void (*format)(game_move move, char text[GAME_MOVE_SIZE]);

    /* Both are NULL in a game whose positions cannot repeat. */
    bool (*same)(const union position *a, const union position *b);
    uint64_t (*hash)(const union position *position);

    /* A faster game_perft, or NULL. */
    uint64_t (*perft)(const union position *position, unsigned depth);
};

extern const struct game nodino_game;
extern const struct game bollox_game;

/* The games, from index 0; NULL past the last. */
const struct game *game_at(size_t index);

/* The game with that name or alias, in either case, or NULL. */
const struct game *game_find(const char *name);

/* Counts the move sequences of a length. Repetition is ignored. */
uint64_t game_perft(const struct game *game, const union position *position, unsigned depth);

/* The fixed English word for an ending, such as "empty-hand"; "-" for ENDING_NONE. */
const char *game_ending_name(enum ending ending);

#ifdef __cplusplus
}
#endif

#endif
