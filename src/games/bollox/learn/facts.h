/* What can be true of a move in Bollox. words_ideas.def says each in words. */
#ifndef GAMES_BOLLOX_LEARN_FACTS_H
#define GAMES_BOLLOX_LEARN_FACTS_H

#include "coach/ideas.h"

/* Attack */
fact_check bollox_makes_five, bollox_makes_open_four, bollox_makes_four, bollox_makes_open_three;
fact_check bollox_makes_two_threats, bollox_makes_crossing, bollox_starts_chain;
fact_check bollox_takes_centre;

/* Captures */
fact_check bollox_captures, bollox_attacks_pair, bollox_takes_blocker, bollox_bans_the_block;
fact_check bollox_breaks_four, bollox_breaks_line;

/* Defence. To forestall is to take the cell in which the opponent would do a thing. */
fact_check bollox_stops_five, bollox_stops_open_three, bollox_guards_pair, bollox_blocks_safely;
fact_check bollox_forestalls_two_threats, bollox_forestalls_crossing;
fact_check bollox_forestalls_open_three, bollox_forestalls_four;

/* Flaws */
fact_check bollox_leaves_four, bollox_leaves_open_three, bollox_blocks_weakly;
fact_check bollox_makes_weak_pair, bollox_leaves_weak_pair;

#endif
