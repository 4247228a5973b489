#include "games/bollox/learn/ideas.h"

#include "games/bollox/learn/facts.h"

#define TEXT DEFINE_TEXT
#include "games/bollox/words_ideas.def"
#undef TEXT

#define IDEA(idea, name) [BOLLOX_##idea] = {name, TEXT_IDEA_##idea, TEXT_ADVICE_##idea}

const struct idea bollox_ideas[] = {
    IDEA(FOUR, "four"),
    IDEA(OPEN_THREE, "open-three"),
    IDEA(CAPTURABLE_PAIR, "capturable-pair"),
    IDEA(GUARD_PAIR, "guard-pair"),
    IDEA(BREAK_LINE, "break-line"),
    IDEA(CAPTURABLE_BLOCK, "capturable-block"),
    IDEA(CROSSING, "crossing"),
    IDEA(TWO_THREATS, "two-threats"),
    IDEA(BAN, "ban"),
    IDEA(CHAIN, "chain"),
};

#define FACT(idea, roles, weight, holds, clause)                                                   \
    {                                                                                              \
        &bollox_ideas[BOLLOX_##idea], roles, weight, bollox_##holds, TEXT_FACT_##clause            \
    }

/* An attack is worth naming wherever it comes in a line, and whoever makes it. */
#define ATTACK (ROLE_MERIT | ROLE_PLAN | ROLE_PUNISHMENT)

static const struct fact facts[] = {
    FACT(FOUR, ROLE_MERIT, 100, makes_five, MAKES_FIVE),
    FACT(BAN, ATTACK, 88, bans_the_block, BANS_THE_BLOCK),
    FACT(TWO_THREATS, ATTACK, 80, makes_two_threats, MAKES_TWO_THREATS),
    FACT(OPEN_THREE, ATTACK, 78, makes_open_four, MAKES_OPEN_FOUR),
    FACT(CHAIN, ATTACK, 82, starts_chain, STARTS_CHAIN),
    FACT(BREAK_LINE, ATTACK, 70, breaks_line, BREAKS_LINE),
    FACT(CAPTURABLE_BLOCK, ATTACK, 56, takes_blocker, TAKES_BLOCKER),
    FACT(CAPTURABLE_PAIR, ATTACK, 42, captures, CAPTURES),
    FACT(OPEN_THREE, ATTACK, 36, makes_open_three, MAKES_OPEN_THREE),
    FACT(FOUR, ATTACK, 28, makes_four, MAKES_FOUR),
    FACT(CAPTURABLE_PAIR, ATTACK, 24, attacks_pair, ATTACKS_PAIR),
    FACT(CROSSING, ATTACK, 22, makes_crossing, MAKES_CROSSING),
    FACT(CROSSING, ROLE_MERIT, 10, takes_centre, TAKES_CENTRE),

    FACT(BREAK_LINE, ROLE_MERIT, 86, breaks_four, BREAKS_FOUR),
    FACT(FOUR, ROLE_MERIT, 84, stops_five, STOPS_FIVE),
    FACT(OPEN_THREE, ROLE_MERIT, 62, stops_open_three, STOPS_OPEN_THREE),
    FACT(TWO_THREATS, ROLE_MERIT, 58, forestalls_two_threats, FORESTALLS_TWO_THREATS),
    FACT(GUARD_PAIR, ROLE_MERIT, 40, guards_pair, GUARDS_PAIR),
    FACT(CROSSING, ROLE_MERIT, 18, forestalls_crossing, FORESTALLS_CROSSING),
    FACT(OPEN_THREE, ROLE_MERIT, 16, forestalls_open_three, FORESTALLS_OPEN_THREE),
    FACT(FOUR, ROLE_MERIT, 14, forestalls_four, FORESTALLS_FOUR),
    FACT(CAPTURABLE_BLOCK, ROLE_CAUTION, 64, blocks_safely, BLOCKS_SAFELY),

    FACT(FOUR, ROLE_FLAW, 100, leaves_four, LEAVES_FOUR),
    FACT(CAPTURABLE_BLOCK, ROLE_FLAW, 86, blocks_weakly, BLOCKS_WEAKLY),
    FACT(OPEN_THREE, ROLE_FLAW, 80, leaves_open_three, LEAVES_OPEN_THREE),
    FACT(CAPTURABLE_PAIR, ROLE_FLAW, 54, makes_weak_pair, MAKES_WEAK_PAIR),
    FACT(GUARD_PAIR, ROLE_FLAW, 52, leaves_weak_pair, LEAVES_WEAK_PAIR),

    FACT(FOUR, ROLE_THREAT, 100, leaves_four, FACES_FOUR),
    FACT(OPEN_THREE, ROLE_THREAT, 80, leaves_open_three, FACES_OPEN_THREE),
};

const struct idea_table bollox_idea_table = {
    &bollox_game, bollox_ideas, BOLLOX_IDEA_COUNT, facts, sizeof facts / sizeof *facts,
};
