/*
 * Who plays a game, and on what terms. It is kept in the game's tags, and nowhere else. Options and
 * line mode give the terms as text.
 */
#ifndef MATCH_LINEUP_H
#define MATCH_LINEUP_H

#include "match/tags.h"

/* The seats are in the order in which they start, before any lot or swap. */
struct lineup {
    const struct game *game;
    char names[2][NAME_SIZE];
    struct time_control clocks[2];
    enum side computer; /* SIDE_NONE between two people */
    enum tips tips;
    int level; /* the computer's, if it plays; it may be LEVEL_AUTO */
    int head_start;
    bool has_swap, by_lot;
    bool follows_result;
    bool is_turned; /* the first seat is for whoever ended the last game on the second side */
};

/* Two people, with the settings' names and clock, and no handicap. */
struct lineup lineup_usual(const struct settings *settings, const struct game *game);

/* That of a game's rematch: after a result the other starts, unless one has a head start. */
struct lineup lineup_after(const struct record *record, const struct settings *settings);

/* The same seats with no handicap, which belongs to one pair. */
void lineup_make_even(struct lineup *lineup, const struct settings *settings);

/* They change seats, and take their clocks and tips with them. */
void lineup_turn(struct lineup *lineup);

struct player lineup_player(const struct lineup *lineup, enum side seat);
bool lineup_has_clash(const struct lineup *lineup);
void lineup_seat(struct lineup *lineup, enum side seat, const struct player *player);

/* Starts a game's record, at the level that the lineup's comes to. A position that was set up has
 * no head start or swap; NULL is none. */
struct record lineup_record(const struct lineup *lineup, int level, const struct handicap *handicap,
                            const union position *start);

/* What a lineup asks for and a game lacks, as a clause that takes its title; or TEXT_NONE. */
const struct text *lineup_part_missing(const struct lineup *lineup, const struct game *game);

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
enum term term_find(const char *name); /* TERM_COUNT if there is none */

/* The values that it takes, up to a NULL: for the clock and the level some usual ones, for a name
 * none. */
const char *const *term_choices(enum term term);

void term_get(const struct lineup *lineup, enum term term, char value[NAME_SIZE]);

/* A head start and the swap put each other out. False for a bad value, which changes nothing. */
bool term_set(struct lineup *lineup, enum term term, const char *value);

/* As term_set. */
bool overrides_add(struct overrides *overrides, enum term term, const char *value);
void overrides_apply(const struct overrides *overrides, struct lineup *lineup);

#endif
