/* The tags in which a record keeps a match's players and score. */
#ifndef MATCH_TAGS_H
#define MATCH_TAGS_H

#include "match/match.h"

void tags_set_name(struct record *record, enum side side, const char *name);
void tags_set_date(struct record *record);
void tags_set_score(struct record *record, struct score score);
void tags_set_computer(struct record *record, enum side computer, int level);

/* False if the tag is there and is bad. */
bool tags_read_score(const struct record *record, struct score *score);

/* SIDE_NONE between two people. */
enum side tags_computer(const struct record *record);

#endif
