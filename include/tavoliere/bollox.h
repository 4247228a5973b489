/*
 * Bollox: five in a row on 80 hexagons, with custodial capture. A cell is an index below
 * GAME_CELL_LIMIT. The indices have gaps, and rise in reading order.
 */
#ifndef TAVOLIERE_BOLLOX_H
#define TAVOLIERE_BOLLOX_H

#include "tavoliere/types.h"

/* The names that the linker sees. */
#define bollox_banned tavoliere_bollox_banned
#define bollox_cell tavoliere_bollox_cell
#define bollox_cell_number tavoliere_bollox_cell_number
#define bollox_cell_row tavoliere_bollox_cell_row
#define bollox_check tavoliere_bollox_check
#define bollox_format tavoliere_bollox_format
#define bollox_hand tavoliere_bollox_hand
#define bollox_hash tavoliere_bollox_hash
#define bollox_in_five tavoliere_bollox_in_five
#define bollox_is_cell tavoliere_bollox_is_cell
#define bollox_moves tavoliere_bollox_moves
#define bollox_outcome tavoliere_bollox_outcome
#define bollox_parse tavoliere_bollox_parse
#define bollox_play tavoliere_bollox_play
#define bollox_precaptures tavoliere_bollox_precaptures
#define bollox_read_position tavoliere_bollox_read_position
#define bollox_same tavoliere_bollox_same
#define bollox_set_up tavoliere_bollox_set_up
#define bollox_setup_of tavoliere_bollox_setup_of
#define bollox_start tavoliere_bollox_start
#define bollox_stone tavoliere_bollox_stone
#define bollox_turn tavoliere_bollox_turn
#define bollox_write_position tavoliere_bollox_write_position

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BOLLOX_ROWS = 11,    /* a to k, indexed from 0 */
    BOLLOX_NUMBERS = 10, /* 1 to 10 */
    BOLLOX_STONES = 36,
    BOLLOX_MAX_PRECAPTURES = 12, /* a pair in each of the six directions */
};

/* A set of cells. The fields are private. */
struct bollox_set {
    uint64_t low, high;
};

/* A position: a plain value, copied by assignment. The fields are private. */
struct bollox {
    struct bollox_set stones[2];
    uint8_t hand[2];
    int8_t banned;
    uint8_t turn;
    uint8_t winner;
};

/* A placement, and the stone that it takes or GAME_NO_CELL. */
static inline game_move bollox_move(int cell, int taken)
{
    return (game_move)(cell | (taken + 1) << 8);
}

static inline int bollox_move_taken(game_move move)
{
    return (move >> 8) - 1;
}

/* The cell in a row with that number, or GAME_NO_CELL. */
int bollox_cell(int row, int number);
bool bollox_is_cell(int cell);
int bollox_cell_row(int cell);
int bollox_cell_number(int cell);

struct bollox bollox_start(void);
enum side bollox_turn(const struct bollox *position);

/* One position cannot know of a repetition: history_outcome does. */
struct outcome bollox_outcome(const struct bollox *position);

/* Whose stone is in a cell, or SIDE_NONE. */
enum side bollox_stone(const struct bollox *position, int cell);
int bollox_hand(const struct bollox *position, enum side side);

/* The cell emptied by the last move, or GAME_NO_CELL. */
int bollox_banned(const struct bollox *position);

/* Whether a cell's stone is one of five or more in a line. */
bool bollox_in_five(const struct bollox *position, int cell);

/*
 * Lists, in ascending order, the stones that a placement in an empty cell puts in pre-capture,
 * and returns their number: 0 for a placement that wins.
 */
size_t bollox_precaptures(const struct bollox *position, int cell,
                          int stones[BOLLOX_MAX_PRECAPTURES]);

/* Lists the legal moves by cell, then by stone taken, and returns their number. */
size_t bollox_moves(const struct bollox *position, game_move moves[GAME_MAX_MOVES]);

/* REFUSAL_NONE if the move is legal. Any value may be asked about. */
enum refusal bollox_check(const struct bollox *position, game_move move);

/* Plays a move, which must be legal. */
void bollox_play(struct bollox *position, game_move move);

/* Whether two positions have the same stones, player to move and banned cell. */
bool bollox_same(const struct bollox *a, const struct bollox *b);

/* Positions that are the same have equal hashes. The value may differ between versions. */
uint64_t bollox_hash(const struct bollox *position);

/* Reads "e5" or "e5xe6", in either case. Leaves *move alone unless it returns REFUSAL_NONE. */
enum refusal bollox_parse(const char *text, game_move *move);
void bollox_format(game_move move, char text[GAME_MOVE_SIZE]);

struct setup bollox_setup_of(const struct bollox *position);

/*
 * Says whether a set-up is possible. It always fills *position, but after a fault that is fit only
 * to be shown. The hands follow from the stones.
 */
enum position_fault bollox_set_up(const struct setup *setup, struct bollox *position);

/* Reads a position's line. Leaves *position alone on a fault. */
enum position_fault bollox_read_position(const char *text, struct bollox *position);
void bollox_write_position(const struct bollox *position, char text[GAME_POSITION_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
