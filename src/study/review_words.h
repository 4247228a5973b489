/* A complete review in words, for a panel or a printer. */
#ifndef STUDY_REVIEW_WORDS_H
#define STUDY_REVIEW_WORDS_H

#include "coach/review.h"
#include "draw/text/print.h"

/* A review, with the game that it is of. The names are from players_reviewed. */
struct reviewed_game {
    const struct review *review;
    const struct record *record;
    const struct names *names;
};

/* As review_begin, with what the record's tags add. */
bool reviews_begin(struct review *review, const struct record *record);

/* How the game was won, in one sentence. */
struct phrase reviews_story(const struct reviewed_game *game);

/* "Anna, move 11"; with no name if only one person played. */
struct phrase reviews_moment(const struct reviewed_game *game, size_t ply);

/* "Practise: Open threes", named likewise; empty if the side has nothing to practise. */
struct phrase reviews_practice(const struct reviewed_game *game, enum side side);

/* "k6 (Anna): a blunder." */
struct phrase reviews_verdict(const struct reviewed_game *game, size_t ply);

/* Why a move got its verdict; often empty. */
struct phrase reviews_reason(const struct reviewed_game *game, size_t ply);

/* What a bad move cost its player; empty if the figures do not show it. */
struct phrase reviews_chances(const struct review *review, size_t ply);

/* On a poor choice at the swap, and a resignation while ahead; usually empty. */
struct phrase reviews_choices(const struct reviewed_game *game);

/* The story, the moments and what to practise; and the detail, a line for each move. */
void reviews_print_summary(const struct printer *printer, const struct reviewed_game *game);
void reviews_print_moves(const struct printer *printer, const struct reviewed_game *game);

#endif
