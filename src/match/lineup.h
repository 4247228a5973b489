/* Who plays a game, and on what terms. It is kept in the game's tags, and nowhere else. */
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
    int level; /* the computer's, if it plays */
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

/* Starts a game's record. A position that was set up has no head start or swap; NULL is none. */
struct record lineup_record(const struct lineup *lineup, const struct handicap *handicap,
                            const union position *start);

/* What a lineup asks for and a game lacks, as a clause that takes its title; or TEXT_NONE. */
const struct text *lineup_part_missing(const struct lineup *lineup, const struct game *game);

#endif
