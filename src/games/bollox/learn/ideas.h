/* Bollox's ideas, and those of its facts that lessons ask for. */
#ifndef GAMES_BOLLOX_LEARN_IDEAS_H
#define GAMES_BOLLOX_LEARN_IDEAS_H

#include "coach/ideas.h"
#include "games/bollox/kit.h"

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

fact_check bollox_makes_four, bollox_makes_open_three, bollox_makes_two_threats,
    bollox_makes_crossing, bollox_attacks_pair, bollox_stops_five, bollox_stops_open_three,
    bollox_guards_pair, bollox_forestalls_two_threats, bollox_blocks_weakly;

#endif
