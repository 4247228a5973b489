/*
 * Nodino: ultimate tic-tac-toe. Boards, and the cells of a board, are indexed 0 to 8 in reading
 * order; only the notation counts from 1. A set of boards has bit N for board N.
 */
#ifndef TAVOLIERE_NODINO_H
#define TAVOLIERE_NODINO_H

#include "tavoliere/types.h"

/* The names that the linker sees. */
#define nodino_check tavoliere_nodino_check
#define nodino_closed tavoliere_nodino_closed
#define nodino_forced tavoliere_nodino_forced
#define nodino_format tavoliere_nodino_format
#define nodino_lines tavoliere_nodino_lines
#define nodino_mark tavoliere_nodino_mark
#define nodino_moves tavoliere_nodino_moves
#define nodino_outcome tavoliere_nodino_outcome
#define nodino_parse tavoliere_nodino_parse
#define nodino_perft tavoliere_nodino_perft
#define nodino_play tavoliere_nodino_play
#define nodino_playable tavoliere_nodino_playable
#define nodino_read_position tavoliere_nodino_read_position
#define nodino_set_up tavoliere_nodino_set_up
#define nodino_setup_of tavoliere_nodino_setup_of
#define nodino_start tavoliere_nodino_start
#define nodino_turn tavoliere_nodino_turn
#define nodino_won tavoliere_nodino_won
#define nodino_write_position tavoliere_nodino_write_position

#ifdef __cplusplus
extern "C" {
#endif

enum {
    NODINO_BOARDS = 9,
    NODINO_CELLS = 9, /* in one board */
    NODINO_FREE = -1, /* no board is forced */
};

/* A position: a plain value, copied by assignment. The fields are private. */
struct nodino {
    uint16_t marks[2][NODINO_BOARDS];
    uint16_t won[2];
    uint16_t closed;
    int8_t forced;
    uint8_t turn;
};

static inline game_move nodino_move(int board, int cell)
{
    return (game_move)(board * NODINO_CELLS + cell);
}

static inline int nodino_move_board(game_move move)
{
    return move / NODINO_CELLS;
}

static inline int nodino_move_cell(game_move move)
{
    return move % NODINO_CELLS;
}

struct nodino nodino_start(void);
enum side nodino_turn(const struct nodino *position);
struct outcome nodino_outcome(const struct nodino *position);

/* Whose mark is in a cell, or SIDE_NONE. */
enum side nodino_mark(const struct nodino *position, int board, int cell);

/* The boards that a side has won. */
unsigned nodino_won(const struct nodino *position, enum side side);

/* The boards that are won or drawn. */
unsigned nodino_closed(const struct nodino *position);

/* The board in which the next move must be, or NODINO_FREE. */
int nodino_forced(const struct nodino *position);

/* The boards in which the next move may be: none once the game is over. */
unsigned nodino_playable(const struct nodino *position);

/* The members of a 3×3 set, of boards or of cells, that lie in a complete line. */
unsigned nodino_lines(unsigned set);

/* Lists the legal moves in ascending order and returns their number. */
size_t nodino_moves(const struct nodino *position, game_move moves[GAME_MAX_MOVES]);

/* REFUSAL_NONE if the move is legal. Any value may be asked about. */
enum refusal nodino_check(const struct nodino *position, game_move move);

/* Plays a move, which must be legal. */
void nodino_play(struct nodino *position, game_move move);

/* Counts the move sequences of a length. */
uint64_t nodino_perft(const struct nodino *position, unsigned depth);

/* Reads "53". Leaves *move alone unless it returns REFUSAL_NONE. */
enum refusal nodino_parse(const char *text, game_move *move);
void nodino_format(game_move move, char text[GAME_MOVE_SIZE]);

struct setup nodino_setup_of(const struct nodino *position);

/*
 * Says whether a set-up is possible. It always fills *position, but after a fault that is fit only
 * to be shown. A forced board that is closed means a free move.
 */
enum position_fault nodino_set_up(const struct setup *setup, struct nodino *position);

/* Reads a position's line, or the FEN of UGI engines. Leaves *position alone on a fault. */
enum position_fault nodino_read_position(const char *text, struct nodino *position);
void nodino_write_position(const struct nodino *position, char text[GAME_POSITION_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
