/* The tags in which a record keeps a match's players, terms and score. */
#ifndef MATCH_TAGS_H
#define MATCH_TAGS_H

#include <time.h>

#include "tavoliere/record.h"

#include "board/handicap.h"
#include "match/player.h"
#include "match/score.h"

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

/* "" for a player with no name. */
const char *tags_name(const struct record *record, enum side side);
void tags_set_name(struct record *record, enum side side, const char *name);

/* "first" or "second", in either case; else SIDE_NONE. The name may be NULL. */
enum side tags_side_named(const char *name);

/* SIDE_NONE between two people. */
enum side tags_computer(const struct record *record);

/* The side whose every move is known to be the computer's: a game that is shared does not count. */
enum side tags_computer_throughout(const struct record *record);

/* It leaves the name that the side has, and takes SIDE_NONE too. */
void tags_seat_computer(struct record *record, enum side computer, int level);

/* The level at which the computer plays a side, or 0 if a person does. */
int tags_level(const struct record *record, enum side side);

/* False if the tag is there and is bad. */
bool tags_read_score(const struct record *record, struct score *score);
void tags_set_score(struct record *record, struct score score);

/* The computer, on a side that it plays, whoever's name the side has. */
struct player tags_player(const struct record *record, enum side side);

/* Each notes today: as the day on which the game began, or ended if that is another. */
void tags_set_date(struct record *record);
void tags_set_end_date(struct record *record);

/* The day on which the game ended, or else began; "" if it does not say. */
struct day tags_day(const struct record *record);

/* Whether its result belongs in scores and standings. */
bool tags_counts(const struct record *record);
void tags_mark_uncounted(struct record *record);

/* The first side's extra pieces, which are part of the start position. */
int tags_head_start(const struct record *record);
void tags_set_head_start(struct record *record, int pieces);

/* The one side that may ask for tips, or SIDE_NONE if both may. */
enum side tags_only_tips(const struct record *record);
void tags_set_only_tips(struct record *record, enum side side);

/* Whether it was a lot that said who starts. */
bool tags_by_lot(const struct record *record);
void tags_set_by_lot(struct record *record);

enum swap tags_swap(const struct record *record);
void tags_set_swap(struct record *record, enum swap swap);

/* The players change sides, in every tag but the clocks'. */
void tags_turn_sides(struct record *record);

/* The name of a tag whose value makes no sense, or NULL. */
const char *tags_find_bad(const struct record *record);

#endif
