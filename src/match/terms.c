#include "match/terms.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"

enum {
    EITHER_SIDE = SIDE_NONE + 1, /* among the computer's choices */
};

/* Sides are in the order of enum side. */
static const struct {
    const char *name;
    const char *choices[6];
} table[TERM_COUNT] = {
    [TERM_FIRST] = {"first", {NULL}},
    [TERM_SECOND] = {"second", {NULL}},
    [TERM_COMPUTER] = {"computer", {"first", "second", "none", "random"}},
    [TERM_LEVEL] = {"level", {"1", "2", "3", "4", "5"}},
    [TERM_CLOCK] = {"clock", {NULL}},
    [TERM_HEAD_START] = {"head-start", {"off", "1", "2", "3"}},
    [TERM_SWAP] = {"swap", {"off", "on"}},
    [TERM_LOT] = {"lot", {"off", "on"}},
    [TERM_TIPS] = {"tips", {"first", "second", "both", "none"}},
};

const char *term_name(enum term term)
{
    return table[term].name;
}

const char *const *term_choices(enum term term)
{
    return term == TERM_CLOCK ? settings_choices(SETTING_CLOCK) : table[term].choices;
}

void term_get(const struct lineup *lineup, enum term term, char value[NAME_SIZE])
{
    const int choices[TERM_COUNT] = {[TERM_COMPUTER] = (int)lineup->computer,
                                     [TERM_LEVEL] = lineup->level - 1,
                                     [TERM_HEAD_START] = lineup->head_start,
                                     [TERM_SWAP] = lineup->has_swap,
                                     [TERM_LOT] = lineup->by_lot,
                                     [TERM_TIPS] = (int)lineup->tips};

    if (term == TERM_FIRST || term == TERM_SECOND)
        memcpy(value, lineup->names[term - TERM_FIRST], NAME_SIZE);
    else if (term == TERM_CLOCK)
        time_controls_format(lineup->clocks, value);
    else
        snprintf(value, NAME_SIZE, "%s", table[term].choices[choices[term]]);
}

/* Of two names, the person keeps the first. */
static void seat_computer(struct lineup *lineup, int choice)
{
    const bool only_second_is_named = !*lineup->names[SIDE_FIRST] && *lineup->names[SIDE_SECOND];

    if (choice != EITHER_SIDE)
        lineup->computer = (enum side)choice;
    else if (lineup->computer == SIDE_NONE)
        lineup->computer = only_second_is_named ? SIDE_FIRST : SIDE_SECOND;
    lineup->by_lot |= choice == EITHER_SIDE;
}

static void set_choice(struct lineup *lineup, enum term term, int choice)
{
    switch (term) {
    case TERM_COMPUTER: seat_computer(lineup, choice); break;
    case TERM_LEVEL: lineup->level = choice + 1; break;
    case TERM_HEAD_START:
        lineup->head_start = choice;
        lineup->has_swap &= !choice;
        break;
    case TERM_SWAP:
        lineup->has_swap = choice;
        lineup->head_start *= !choice;
        break;
    case TERM_LOT: lineup->by_lot = choice; break;
    default: lineup->tips = (enum tips)choice;
    }
}

bool term_set(struct lineup *lineup, enum term term, const char *value)
{
    if (term == TERM_FIRST || term == TERM_SECOND)
        return settings_clean_name(value, lineup->names[term - TERM_FIRST]);
    if (term == TERM_CLOCK)
        return time_controls_parse(value, lineup->clocks);
    for (int choice = 0; table[term].choices[choice]; choice++)
        if (ascii_same(value, table[term].choices[choice])) {
            set_choice(lineup, term, choice);
            return true;
        }
    return false;
}

bool overrides_add(struct overrides *overrides, enum term term, const char *value)
{
    struct lineup trial = {.game = NULL};

    if (!term_set(&trial, term, value))
        return false;
    overrides->has[TERM_SWAP] &= !trial.head_start; /* or, coming later, it would prevail */
    overrides->has[term] = true;
    return settings_clean_name(value, overrides->values[term]);
}

/* Someone who is asked to one seat and holds the other changes places. */
void overrides_apply(const struct overrides *overrides, struct lineup *lineup)
{
    const struct lineup old = *lineup;
    const enum side asked = overrides->has[TERM_FIRST] ? SIDE_FIRST : SIDE_SECOND;

    for (enum term term = TERM_FIRST; term < TERM_COUNT; term++)
        if (overrides->has[term])
            term_set(lineup, term, overrides->values[term]);
    if (lineup_has_clash(lineup) && overrides->has[TERM_FIRST] != overrides->has[TERM_SECOND])
        memcpy(lineup->names[side_opponent(asked)], old.names[asked], NAME_SIZE);
}
