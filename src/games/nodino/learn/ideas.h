/* Nodino's ideas, and those of its facts that lessons ask for. */
#ifndef GAMES_NODINO_LEARN_IDEAS_H
#define GAMES_NODINO_LEARN_IDEAS_H

#include "coach/ideas.h"
#include "games/nodino/kit.h"

enum nodino_idea {
    NODINO_WINNING_BOARD,
    NODINO_GIFT_BOARD,
    NODINO_GIFT_MOVE,
    NODINO_BLOCK,
    NODINO_TWO_IN_A_ROW,
    NODINO_TWO_THREATS,
    NODINO_BIG_LINE,
    NODINO_TWO_BIG_LINES,
    NODINO_NO_SAFE_CELL,
    NODINO_SACRIFICE,
    NODINO_IDEA_COUNT,
};

extern const struct idea nodino_ideas[NODINO_IDEA_COUNT];
extern const struct idea_table nodino_idea_table;

fact_check nodino_makes_two, nodino_forks, nodino_blocks_board, nodino_forestalls_fork,
    nodino_wins_live_board, nodino_wins_dead_board, nodino_opens_big_line,
    nodino_opens_two_big_lines, nodino_blocks_big_line;

#endif
