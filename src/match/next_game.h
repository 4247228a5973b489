/* Who plays a session's next game. */
#ifndef MATCH_NEXT_GAME_H
#define MATCH_NEXT_GAME_H

#include "match/session.h"

enum next_game {
    NEXT_REMATCH,  /* whoever played last */
    NEXT_CHOICES,  /* the same, as they last chose it: with its lot, and even if no move was made */
    NEXT_FOR_TWO,  /* those choices, unless they were for a game against the computer */
    NEXT_COMPUTER, /* those choices, unless they were for two people */
    NEXT_UNASKED,  /* `tavoliere GAME`: for two, and the saved games are not looked at */
    NEXT_WINNER_STAYS, /* against whoever of today's players has waited longest */
};

/*
 * The one rule: the players and terms of the last game that was not practice, with the other
 * starting after a result; or the settings' if there is none; and then the overrides.
 */
struct lineup next_game_lineup(struct session *session, enum next_game kind);

/* NEXT_REMATCH, with the last game as the report found it. False if that has no result. */
bool next_game_rematch(struct session *session, const struct latest_report *report,
                       struct lineup *lineup);

/* Whether the match's game has been won by a person with a name, against another person. */
bool next_game_winner_can_stay(const struct session *session);

/* The same, once a third person has played today. */
bool next_game_has_queue(const struct session *session);

/* Stores the names, the level and an even clock for `tavoliere GAME`; the second also starts. */
void session_remember(struct session *session, const struct lineup *lineup);
struct event session_start_lineup(struct session *session, const struct lineup *lineup);

/* Starts NEXT_UNASKED. NULL is the game's own start. */
struct event session_start_game(struct session *session, const struct game *game,
                                const union position *start);

/* Who plays the computer from the path: the learner, if they have a name; else who last did. */
struct player session_challenger(struct session *session);

/* A game against the computer at a level, in which that person starts, with no handicap. */
struct event session_challenge(struct session *session, const struct game *game, int level);

/* Whether a first win at a fixed level offers a stronger opponent; and the rematch against that. */
bool next_game_can_be_harder(const struct session *session);
struct event session_start_harder(struct session *session);

#endif
