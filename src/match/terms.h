/* A lineup's terms as text, which is how the options and line mode ask for them. */
#ifndef MATCH_TERMS_H
#define MATCH_TERMS_H

#include "match/lineup.h"

enum term {
    TERM_FIRST,
    TERM_SECOND,
    TERM_COMPUTER,
    TERM_LEVEL,
    TERM_CLOCK,
    TERM_HEAD_START,
    TERM_SWAP,
    TERM_LOT,
    TERM_TIPS,
    TERM_COUNT,
};

/* Those asked of the next game. They wait, since who starts it may hang on this game's result. */
struct overrides {
    bool has[TERM_COUNT];
    char values[TERM_COUNT][NAME_SIZE];
};

const char *term_name(enum term term);

/* The values that it takes, up to a NULL: for the clock some usual ones, for a name none. */
const char *const *term_choices(enum term term);

void term_get(const struct lineup *lineup, enum term term, char value[NAME_SIZE]);

/* A head start and the swap put each other out. False for a bad value, which changes nothing. */
bool term_set(struct lineup *lineup, enum term term, const char *value);

/* As term_set. */
bool overrides_add(struct overrides *overrides, enum term term, const char *value);
void overrides_apply(const struct overrides *overrides, struct lineup *lineup);

#endif
