/*
 * Everything that the program says, in English and Italian. An entry TEXT(NAME, ...) in a .def file
 * becomes the constant TEXT_NAME. Each game has a .def file of its own.
 *
 * In a text, {1} is the first argument. {al/a 1} puts a word before it: "al" if the argument begins
 * with WITH_ARTICLE, as a colour's name does in Italian, else "a". {il 1} has no second choice.
 */
#ifndef WORDS_TEXT_H
#define WORDS_TEXT_H

#include <stdbool.h>
#include <stddef.h>

enum language {
    LANGUAGE_ENGLISH,
    LANGUAGE_ITALIAN,
    LANGUAGE_COUNT,
};

struct text {
    const char *in[LANGUAGE_COUNT];
};

/* An array of one, so that its name is its address. */
#define DECLARE_TEXT(name, english, italian) extern const struct text TEXT_##name[1];
#define DEFINE_TEXT(name, english, italian)                                                        \
    const struct text TEXT_##name[1] = {{{english, italian}}};
#define TEXT_NONE NULL

/* A control character, so no player's name can hold it. It never gets into a phrase. */
#define WITH_ARTICLE "\001"

#define TEXT DECLARE_TEXT
#include "words/all.def"
#undef TEXT

enum {
    PHRASE_SIZE = 640,
};

/* A finished piece of UTF-8 text, passed by value. What does not fit is cut. */
struct phrase {
    char text[PHRASE_SIZE];
};

void text_set_language(enum language language);
enum language text_language(void);

/* "en" or "it". */
const char *text_language_code(enum language language);

/* Takes a code, or a locale's name such as "it_IT.UTF-8". */
bool text_find_language(const char *name, enum language *language);

/* A text as it stands, in the present language; "" for TEXT_NONE. */
const char *text_of(const struct text *text);

/* A text with its arguments, which are strings and are never interpreted. */
#define SAY(text, ...) PHRASE_FILL(text_of(text), __VA_ARGS__)
#define PHRASE_FILL(pattern, ...) phrase_fill(pattern, (const char *const[]){__VA_ARGS__, NULL})

struct phrase phrase_fill(const char *pattern, const char *const arguments[]);
struct phrase phrase_of(const char *text);
struct phrase phrase_number(size_t number);

/* Adds text, with the separator before it unless either is empty. */
void phrase_add(struct phrase *phrase, const char *separator, const char *text);

/* Takes the next of some words that spaces separate. */
struct phrase phrase_take_word(const char **text);

#endif
