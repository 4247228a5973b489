/* Bollox's ideas, and the checks behind them. */
#ifndef GAMES_BOLLOX_LEARN_IDEAS_H
#define GAMES_BOLLOX_LEARN_IDEAS_H

#include "coach/ideas.h"
#include "words/text.h"

#define TEXT DECLARE_TEXT
#include "games/bollox/words_ideas.def"
#undef TEXT

enum bollox_idea {
    BOLLOX_FOUR,
    BOLLOX_OPEN_THREE,
    BOLLOX_CAPTURABLE_PAIR,
    BOLLOX_GUARD_PAIR,
    BOLLOX_BREAK_LINE,
    BOLLOX_CAPTURABLE_BLOCK,
    BOLLOX_CROSSING,
    BOLLOX_TWO_THREATS,
    BOLLOX_BAN,
    BOLLOX_CHAIN,
    BOLLOX_IDEA_COUNT,
};

extern const struct idea bollox_ideas[BOLLOX_IDEA_COUNT];
extern const struct idea_table bollox_idea_table;

#endif
