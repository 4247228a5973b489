/* The tags in which a record keeps a match's players, terms and score. */
#ifndef MATCH_TAGS_H
#define MATCH_TAGS_H

#include <time.h>

#include "tavoliere/record.h"

#include "board/handicap.h"
#include "match/player.h"

/* "2026-12-25", in local time. */
struct day {
    char text[11];
};

struct day day_of(time_t time);

enum swap {
    SWAP_NONE,
    SWAP_OFFERED, /* the second player may take the first side after one move, or could have */
    SWAP_TAKEN,
    SWAP_UNDONE, /* as offered, and redo takes it again */
};

/* Who may ask the coach. The first three are in the order of enum side. */
enum tips {
    TIPS_FIRST,
    TIPS_SECOND,
    TIPS_BOTH,
    TIPS_NONE,
};

static inline enum tips tips_turned(enum tips tips)
{
    return tips < TIPS_BOTH ? (enum tips)side_opponent((enum side)tips) : tips;
}

/* The number that a game's copies share, or 0 in a record that has none. */
uint64_t tags_identity(const struct record *record);
void tags_set_identity(struct record *record, uint64_t identity);
void tags_new_identity(struct record *record);

/* "" for a player with no name. */
const char *tags_name(const struct record *record, enum side side);
void tags_set_name(struct record *record, enum side side, const char *name);

/* Gives the people of a game these names. False, with nothing changed, if they clash. */
bool tags_rename(struct record *record, const struct player pair[2]);

/* "first" or "second", in either case; else SIDE_NONE. The name may be NULL. */
enum side tags_side_named(const char *name);

/* SIDE_NONE between two people. */
enum side tags_computer(const struct record *record);

/* The side whose every move is known to be the computer's: a game that is shared does not count. */
enum side tags_computer_throughout(const struct record *record);

/* It leaves the name that the side has, and takes SIDE_NONE too. The level is never LEVEL_AUTO. */
void tags_seat_computer(struct record *record, enum side computer, int level, bool follows);

/* The level at which the computer plays a side, or 0 if a person does. */
int tags_level(const struct record *record, enum side side);

/* False if the tag is there and is bad. */
bool tags_read_score(const struct record *record, struct score *score);
void tags_set_score(struct record *record, struct score score);

/* The computer, on a side that it plays, whoever's name the side has. */
struct player tags_player(const struct record *record, enum side side);

/* Each notes today: as the day on which the game began; or, if it is over, as a later end. */
void tags_set_date(struct record *record);
void tags_set_end_date(struct record *record);

/* The day on which the game ended, or else began; "" if it does not say. */
struct day tags_day(const struct record *record);

/* Whether it is marked as practice. result_of says whether a game counts. */
bool tags_is_uncounted(const struct record *record);
void tags_mark_uncounted(struct record *record);

/* The computer's opponent had a tip or an undo. Marking is true if the record has changed. */
bool tags_is_helped(const struct record *record);
bool tags_mark_helped(struct record *record);

/* The first side's extra pieces, which are part of the start position. */
int tags_head_start(const struct record *record);
void tags_set_head_start(struct record *record, int pieces);

enum tips tags_tips(const struct record *record);
void tags_set_tips(struct record *record, enum tips tips);

/* Whether the coach may look at the game: it is over, or the player to move may have tips. */
bool tags_allow_coach(const struct record *record);

/* Whether it was a lot that said who starts. */
bool tags_by_lot(const struct record *record);
void tags_set_by_lot(struct record *record);

enum swap tags_swap(const struct record *record);
void tags_set_swap(struct record *record, enum swap swap);

/* The players change sides, in every tag but the clocks'. */
void tags_turn_sides(struct record *record);

/* The name of a tag whose value makes no sense, or NULL. */
const char *tags_find_bad(const struct record *record);

/* For tags that hold whole numbers with spaces between them: the next one, or exactly that many. */
bool tags_take_number(const char **text, int64_t *number);
bool tags_read_numbers(const char *text, int64_t numbers[], size_t count);

#endif
