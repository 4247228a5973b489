/* A complete review in words: for a panel, for a printer, or written into the game's record. */
#ifndef STUDY_REVIEW_WORDS_H
#define STUDY_REVIEW_WORDS_H

#include "coach/critique.h"
#include "coach/review.h"
#include "draw/text/print.h"

/* A review, with the game that it is of. */
struct reviewed_game {
    const struct review *review;
    const struct record *record;
    const struct names *names;
};

/* As review_begin, with what the record's tags add. */
bool reviews_begin(struct review *review, const struct record *record);

/* "Black's k6: a blunder." */
struct phrase reviews_verdict(const struct reviewed_game *game, size_t ply);

/* For a move that has a critique: its player's chances before and after it. */
struct phrase reviews_chances(const struct reviewed_game *game, size_t ply);

/* What the terms in that sentence mean. */
const struct text *reviews_gloss(const struct review *review, size_t ply);

struct phrase reviews_turning_points(const struct reviewed_game *game);

/* On the choices that are no moves. Each is empty unless its choice was a bad one. */
struct phrase reviews_swap(const struct reviewed_game *game);
struct phrase reviews_resignation(const struct reviewed_game *game);

/* "2 blunders, 1 mistake" */
struct phrase reviews_tally(const struct review *review, enum side side);

/* The idea for a person to work on, or NULL: the computer takes no lessons. */
const struct idea *reviews_idea(const struct reviewed_game *game, enum side side);

/* The summary, and then a line for each move. */
void reviews_print(const struct printer *printer, const struct reviewed_game *game);

/*
 * Starts *copy as the game with a mark, a comment and the better line for each move that has a
 * critique. Its own tags and notes are kept. Without memory it returns false; free *copy anyway.
 */
bool annotation_make(struct record *copy, const struct reviewed_game *game);

/* A comment, less the "[%idea NAME] " that it may open with. */
const char *annotation_prose(const char *comment);

#endif
