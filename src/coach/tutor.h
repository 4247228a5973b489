/* What the coach knows of a game beyond how to search it: its reasons and its puzzles. */
#ifndef COACH_TUTOR_H
#define COACH_TUTOR_H

#include "tavoliere/game.h"

/* Each is a fact that was checked on the position, but the first, which claims none. */
enum reason {
    REASON_ESTIMATE,
    REASON_WINS_NOW,
    REASON_WINS_IN,
    REASON_WINS_BY_FORCE,
    REASON_ONLY_MOVE,
    REASON_ONLY_DEFENCE, /* every other move allows a win at once */

    REASON_TAKES_BOARD,
    REASON_BLOCKS_BOARD,     /* the opponent would win the board in that cell */
    REASON_GIVES_NO_BOARD,   /* no reply wins a board, though after some other move one would */
    REASON_AVOIDS_FREE_MOVE, /* some other move would give one */
    REASON_MAKES_TWO,        /* a new way to win the board with one more mark */

    REASON_BAN_STOPS_BLOCK, /* the mover can make five in the cell just emptied */
    REASON_STOPS_FIVE,
    REASON_MAKES_FOUR, /* four of five cells in a line, with the fifth empty */
    REASON_CAPTURES,
    REASON_STOPS_FOUR, /* the opponent would make such a four in that cell */
    REASON_SAVES_PAIR, /* the opponent would capture in that cell */
    REASON_MAKES_THREE,
    REASON_COUNT,
};

struct puzzle {
    int turns; /* the side to move wins in so many moves of its own, and no fewer */
    const char *moves;
};

struct tutor {
    const struct game *game;
    /* The weightiest of this game's own reasons that is true of a legal move. */
    enum reason (*reason)(const union position *position, game_move move);
    uint64_t review_nodes; /* for each position: about a tenth of a second */
    /* Progress knows them by number, so new ones go at the end. */
    const struct puzzle *puzzles;
    int puzzle_count;
};

extern const struct tutor nodino_tutor;
extern const struct tutor bollox_tutor;

const struct tutor *tutor_of(const struct game *game);

/* The same, with the reasons that any game has. It knows of no win but one at once. */
enum reason tutor_reason(const struct game *game, const union position *position, game_move move);

/* A move with which the player to move wins at once, or GAME_NO_CELL. */
int tutor_winning_move(const struct game *game, const union position *position);

#endif
