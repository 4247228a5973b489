/* Nodino's ideas, and the checks behind them. */
#ifndef GAMES_NODINO_LEARN_IDEAS_H
#define GAMES_NODINO_LEARN_IDEAS_H

#include "coach/ideas.h"
#include "words/text.h"

#define TEXT DECLARE_TEXT
#include "games/nodino/words_ideas.def"
#undef TEXT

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

#endif
