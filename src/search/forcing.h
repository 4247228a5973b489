/*
 * Short forced wins, found on the rules alone. A lesson judges a move between two keys, so it
 * cannot wait for the coach's thread; three moves ahead is as far as this is quick.
 */
#ifndef SEARCH_FORCING_H
#define SEARCH_FORCING_H

#include "tavoliere/game.h"

enum {
    FORCING_REACH = 3, /* in the winner's own moves, as every count of turns here */
    LONGEST_SCRIPT = 12,
};

/* Moves to be played one after another. */
struct script {
    game_move moves[LONGEST_SCRIPT];
    int length;
};

static inline struct script script_of(game_move move)
{
    return (struct script){{move}, 1};
}

/* Whether the side to move can force a win in so many turns. */
bool forcing_wins(const struct game *game, const union position *position, int turns);

/* Whether the side to move has lost, or will to so many more of the other's turns. */
bool forcing_loses(const struct game *game, const union position *position, int turns);

/* The move that holds out longest against a win in so many turns. The game must not be over. */
game_move forcing_defence(const struct game *game, const union position *position, int turns);

/* The quickest win of the side to move, against that defence. Empty if it has none. */
struct script forcing_line(const struct game *game, const union position *position, int turns);

#endif
