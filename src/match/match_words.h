/* A match in words: its people, their clocks, and what has just happened. */
#ifndef MATCH_MATCH_WORDS_H
#define MATCH_MATCH_WORDS_H

#include "board/kit.h"
#include "match/match.h"

enum {
    NAME_WIDTH = 14, /* in a sentence in the panel */
};

/* The bytes of the words with which both names begin, short of the name's last word. */
size_t players_shared_words(const char *name, const char *other);

/*
 * As many whole words of a name as fit; if none does, its start and an ellipsis. The first to go
 * are those that would not tell it from the other name.
 */
struct phrase players_fit_name(enum charset charset, const char *name, const char *other,
                               int width);

/* Two names with something between them. The longer name's end goes first. */
struct phrase players_fit_pair(enum charset charset, const char *first, const char *between,
                               const char *second, int width);

/* Each is as wide as that at most, but for the computer's and a side's. */
struct names players_names_of(const struct game *game, const struct player pair[2],
                              enum charset charset, int width);
struct names players_in(const struct lineup *lineup, enum charset charset, int width);

/* Their names, short enough for a sentence in the panel; or their sides, if they have none. */
struct names players_names(const struct record *record, enum charset charset);
struct names players_full_names(const struct record *record);

/* Those names for the coach's texts, which say "the computer" with no level. */
struct names players_coached(struct names names, enum side computer);

/* Those names for a review, where a side that the computer may have shared goes by its own. */
struct names players_reviewed(const struct record *record, struct names names);

/* What the coach says unasked, of the position or of a move that is selected; often nothing. */
struct phrase players_warning(const struct match *match, struct finding warning,
                              const struct names *names);

/* "Score: Anna 1½ – ½ Luca", as wide as that at most; empty until a game has been finished. */
struct phrase players_score(const struct match *match, enum charset charset, int width);

/* The same for any score, with no label. */
struct phrase players_score_of(const struct names *names, struct score score, enum charset charset,
                               int width);

/* "1½". */
struct phrase players_points(struct score score, enum side side);

/* What to know as a game begins, if anything: a head start, whose the tips are, a swap to come. */
struct phrase players_terms(const struct match *match, const struct names *names);

/* Whose the tips are; empty if they are for both. */
struct phrase players_tips(const struct record *record, const struct names *names);

/* That a game does not count, or counts elsewhere, or was won with help; else "". */
const char *players_standing_of(const struct result *result);
const char *players_standing(const struct match *match);

/* After a game against the computer: a first win at a level, and a move of the person's own. */
struct phrase players_progress(const struct match *match);

/* Who has taken the first side, in a game with the swap. */
struct phrase players_swap(const struct record *record, const struct names *names);

/* The names as they stood for the move from a ply: a swap comes after the first. */
struct names players_at_move(const struct record *record, size_t ply, const struct names *names);

/* A side's time as "4:58", or when it is low "0:08.3"; empty if there is no clock. */
struct phrase players_clock(const struct match *match, enum side side);

/*
 * What there is to say of an event beyond the board, the last move and the result; often nothing.
 * `undone` is the front end's text for an undone move, which tells how to restore it.
 */
struct phrase players_news(const struct match *match, struct event event, const struct names *names,
                           const struct text *undone);

#endif
