/* The end of a part of a course, and the next steps that it offers. */
#ifndef LEARN_MILESTONE_H
#define LEARN_MILESTONE_H

#include "learn/course.h"
#include "match/session.h"

enum offer {
    OFFER_RETURN, /* to the game from which the course was opened */
    OFFER_COMPUTER,
    OFFER_NEXT_PART,
    OFFER_PUZZLES,
    OFFER_TWO_PLAYERS,
    OFFER_LIST,
};

enum {
    MOST_OFFERS = 4,
};

struct milestone {
    const struct course *course;
    enum part part;
    int level;                      /* of the computer */
    enum offer offers[MOST_OFFERS]; /* the first is the one to take */
    int count;
};

struct milestone milestone_of(const struct course *course, enum part part, int level_beaten,
                              bool has_game_open);

struct phrase milestone_title(const struct milestone *milestone);
struct phrase milestone_offer(const struct milestone *milestone, enum offer offer);

/* The lesson to which OFFER_NEXT_PART leads. */
int milestone_next_lesson(const struct milestone *milestone, const struct progress *progress);

/* Starts the game that OFFER_COMPUTER or OFFER_TWO_PLAYERS names, whatever the options ask. */
struct event milestone_start_game(const struct milestone *milestone, enum offer offer,
                                  struct session *session);

#endif
