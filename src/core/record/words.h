/* The characters, words and move notations of a record, in all the ways that people write them. */
#ifndef CORE_RECORD_WORDS_H
#define CORE_RECORD_WORDS_H

#include "tavoliere/record.h"

/* The names that the linker sees. */
#define notation_find_game tavoliere_notation_find_game
#define notation_of tavoliere_notation_of
#define word_after_number tavoliere_word_after_number
#define word_as_move tavoliere_word_as_move
#define word_character tavoliere_word_character
#define word_copy tavoliere_word_copy
#define word_is_shaped_like_a_move tavoliere_word_is_shaped_like_a_move
#define word_result tavoliere_word_result
#define word_skip tavoliere_word_skip
#define word_skip_separators tavoliere_word_skip_separators
#define word_take tavoliere_word_take

/* The kinds of character. They are bits, so that several can be asked for at once. */
enum character {
    CHARACTER_SPACE = 1 << 0,
    CHARACTER_COMMA = 1 << 1,     /* or what else parts a table's cells: semicolon, tab, bar */
    CHARACTER_ORNAMENT = 1 << 2,  /* quotes, bullets and borders */
    CHARACTER_STOP = 1 << 3,      /* the end of a line, or the start of something that is no word */
    CHARACTER_INVISIBLE = 1 << 4, /* passed over even within a word */
    CHARACTER_DOT = 1 << 5,       /* these three may be in a word, but start none */
    CHARACTER_DASH = 1 << 6,
    CHARACTER_SIGN = 1 << 7,
    CHARACTER_OTHER = 1 << 8,
};

struct word {
    char written[RECORD_WORD_SIZE]; /* for messages: cut if long, and with no control character */
    char plain[RECORD_WORD_SIZE];   /* lower-case ASCII: "E5 : E6+!" is e5xe6 */
    char mark[RECORD_MARK_SIZE];    /* the ! and ? that closed it */
};

/* The kind of the character at *text, which it steps past unless that is the NUL. */
enum character word_character(const char **text);

/* Steps over characters of those kinds. */
const char *word_skip(const char *text, unsigned kinds);

/* Steps over spaces and commas, but not a line end. */
const char *word_skip_separators(const char *text);

/* Takes the word at *text, which ends at a separator, an ornament or a stop. */
struct word word_take(const char **text);

/* The result that a word is, as record_result_text spells it, or NULL. */
const char *word_result(const char *plain);

/*
 * What follows a move number such as "2." at the word's start, or NULL if none is there. Unless it
 * is NULL, *number gets the value of the word's first digits in either case.
 */
const char *word_after_number(const char *plain, size_t *number);

/* A move in the games' own notation: 5-3, 5/3 and 5.3 become 53. */
void word_as_move(const char *plain, char move[RECORD_WORD_SIZE]);

/* Whether a word has a move's letters and digits, or near enough to be a mistyped one. */
bool word_is_shaped_like_a_move(const char *plain);

/* Copies text for a message. */
void word_copy(char to[RECORD_WORD_SIZE], const char *text);

struct notation {
    const struct game *game; /* NULL for no notation */
    enum refusal (*parse)(const char *text, game_move *move);
};

/*
 * The first notation, of that game or of any if it is NULL, in which the word has a move's shape.
 * The games' own come first.
 */
struct notation notation_of(const struct game *game, const char *plain);

/* Like game_find, with the names that others give the games, however they are spaced. */
const struct game *notation_find_game(const char *name);

#endif
