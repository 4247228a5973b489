/* The words that every game shares: sides, moves, refusals, outcomes and set-ups. */
#ifndef TAVOLIERE_TYPES_H
#define TAVOLIERE_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The first side is X in Nodino and Black in Bollox. */
enum side {
    SIDE_FIRST,
    SIDE_SECOND,
    SIDE_NONE,
};

/* A whole move. The low byte is the cell played; the high byte is the game's own business. */
typedef uint16_t game_move;

enum {
    GAME_NO_CELL = -1,
    GAME_CELL_LIMIT = 128,    /* every cell's index is below this */
    GAME_MAX_MOVES = 320,     /* no position has more legal moves */
    GAME_MOVE_SIZE = 8,       /* holds the longest move, "k10xj10", and its NUL */
    GAME_POSITION_SIZE = 128, /* holds any position that is written, and its NUL */
    GAME_NO_PART = -1,
};

/* Why a move was not played. New reasons are added at the end. */
enum refusal {
    REFUSAL_NONE,
    REFUSAL_NOT_A_MOVE,
    REFUSAL_NO_SUCH_CELL,
    REFUSAL_GAME_OVER,
    REFUSAL_CELL_TAKEN,
    REFUSAL_WRONG_BOARD,
    REFUSAL_BOARD_CLOSED,
    REFUSAL_BANNED,
    REFUSAL_CAPTURE_REQUIRED,
    REFUSAL_WRONG_CAPTURE,
    REFUSAL_NOTHING_TO_CAPTURE,
    REFUSAL_WIN_CAPTURES_NOTHING,
    REFUSAL_NO_MEMORY,
};

/* Why a game ended. New reasons are added at the end. */
enum ending {
    ENDING_NONE,
    ENDING_LINE,
    ENDING_CLOSED,
    ENDING_EMPTY_HAND,
    ENDING_REPETITION,
    /* The players, or their clock, declare these. */
    ENDING_RESIGNATION,
    ENDING_AGREEMENT,
    ENDING_TIME,
};

struct outcome {
    enum ending ending; /* ENDING_NONE while the game goes on */
    enum side winner;   /* SIDE_NONE while it goes on, and in a draw */
};

/*
 * Why a position is refused. A part of its text lies between slashes: a board in Nodino, a row in
 * Bollox. New causes are added at the end.
 */
enum position_fault {
    POSITION_OK,
    POSITION_NOT_ONE, /* the text resembles no position */
    POSITION_OTHER_GAME,
    POSITION_MISSING_PART,
    POSITION_EXTRA_PART,
    POSITION_SHORT_PART,
    POSITION_LONG_PART,
    POSITION_BAD_LETTER,
    POSITION_BAD_TURN,
    POSITION_BAD_RESTRICTION,
    POSITION_BAD_LAST_MOVE, /* in the FEN of UGI engines */
    POSITION_EXTRA_TEXT,
    POSITION_TWO_LINES, /* both sides have one on a small board */
    POSITION_TWO_WINNERS,
    POSITION_TOO_MANY_PIECES,
    POSITION_BAN_ON_PIECE,
};

/* A position laid open for editing. It may be an impossible one. */
struct setup {
    uint8_t cells[GAME_CELL_LIMIT]; /* enum side; SIDE_NONE if empty or no cell */
    enum side turn;
    int restriction; /* the banned cell, or any cell of the forced board; or GAME_NO_CELL */
};

/* An empty board, with the first side to move anywhere. */
static inline struct setup setup_empty(void)
{
    struct setup setup = {{0}, SIDE_FIRST, GAME_NO_CELL};

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        setup.cells[cell] = SIDE_NONE;
    return setup;
}

static inline enum side side_opponent(enum side side)
{
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

/* The cell in which the move puts its piece. */
static inline int game_move_cell(game_move move)
{
    return move & 0xFF;
}

#ifdef __cplusplus
}
#endif

#endif
