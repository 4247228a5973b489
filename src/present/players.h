/* A match in words: its people, their clocks, and what has just happened. */
#ifndef PRESENT_PLAYERS_H
#define PRESENT_PLAYERS_H

#include "play/match.h"
#include "present/kit.h"

/* As many whole words of a name as fit; if none does, its start and an ellipsis. */
struct phrase players_fit_name(enum charset charset, const char *name, int width);

/* Their names, short enough for a sentence in the panel; or their sides, if they have none. */
struct names players_names(const struct record *record, enum charset charset);
struct names players_full_names(const struct record *record);

/* "Score: Anna 1½ – ½ Luca", as wide as that at most; empty until a game has been finished. */
struct phrase players_score(const struct match *match, enum charset charset, int width);

/* A side's time as "4:58"; empty if there is no clock. */
struct phrase players_clock(const struct match *match, enum side side);

/*
 * What there is to say of an event beyond the board, the last move and the result; often nothing.
 * `undone` is the front end's text for an undone move, which tells how to restore it.
 */
struct phrase players_news(const struct match *match, struct event event, const struct names *names,
                           const struct text *undone);

#endif
