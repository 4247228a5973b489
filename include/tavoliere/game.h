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
#define game_faulty_part tavoliere_game_faulty_part
#define game_find tavoliere_game_find
#define game_perft tavoliere_game_perft
#define game_read_position tavoliere_game_read_position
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

    struct setup (*setup_of)(const union position *position);
    enum position_fault (*set_up)(const struct setup *setup, union position *position);
    enum position_fault (*read_position)(const char *text, union position *position);
    void (*write_position)(const union position *position, char text[GAME_POSITION_SIZE]);
    const struct position_form *form; /* private */
};

extern const struct game nodino_game;
extern const struct game bollox_game;

/* The games, from index 0; NULL past the last. */
const struct game *game_at(size_t index);

/* The game with that name or alias, in either case, or NULL. */
const struct game *game_find(const char *name);

/*
 * Reads a position of *game. If that is NULL, it is set to the game that the text resembles, even
 * on a fault; it stays NULL only with POSITION_NOT_ONE. Leaves *position alone on a fault.
 */
enum position_fault game_read_position(const struct game **game, const char *text,
                                       union position *position);

/* The board or row, from 0, for which a position's text is refused; else GAME_NO_PART. */
int game_faulty_part(const struct game *game, const char *text);

/* Counts the move sequences of a length. Repetition is ignored. */
uint64_t game_perft(const struct game *game, const union position *position, unsigned depth);

/* The fixed English word for an ending, such as "empty-hand"; "-" for ENDING_NONE. */
const char *game_ending_name(enum ending ending);

#ifdef __cplusplus
}
#endif

#endif
