/* The words of a record's move text, in all the ways that people write them. */
#ifndef CORE_RECORD_WORDS_H
#define CORE_RECORD_WORDS_H

#include "tavoliere/record.h"

/* The names that the linker sees. */
#define word_after_number tavoliere_word_after_number
#define word_as_move tavoliere_word_as_move
#define word_copy tavoliere_word_copy
#define word_is_shaped_like_a_move tavoliere_word_is_shaped_like_a_move
#define word_result tavoliere_word_result
#define word_skip_separators tavoliere_word_skip_separators
#define word_take tavoliere_word_take

struct word {
    char written[RECORD_WORD_SIZE]; /* for messages: cut if long, and with no control character */
    char plain[RECORD_WORD_SIZE];   /* lower-case ASCII, with no closing ! or ? */
};

/* Steps over the separators that are not line ends. */
const char *word_skip_separators(const char *text);

/* Takes the word at *text, which ends at a separator, a line end, a comment or a tag. */
struct word word_take(const char **text);

/* The result that a word is, as record_result_text spells it, or NULL. */
const char *word_result(const char *plain);

/* What follows a move number at the word's start, or NULL if none is there. */
const char *word_after_number(const char *plain, size_t *number);

/* A move in the games' own notation: 5-3, 5/3 and 5.3 become 53. */
void word_as_move(const char *plain, char move[RECORD_WORD_SIZE]);

/* Whether a word is a move, or near enough to be a mistyped one. */
bool word_is_shaped_like_a_move(const char *plain);

/* Copies text for a message. */
void word_copy(char to[RECORD_WORD_SIZE], const char *text);

#endif
