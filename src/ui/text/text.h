/*
 * Everything that the program says, in English and Italian. The texts are in the .def files.
 *
 * In a text, {1} is the first argument. {al/a 1} puts a word before it: "al" if the argument is a
 * colour's name, which takes an article in Italian, else "a". {il 1} has no second choice.
 */
#ifndef UI_TEXT_TEXT_H
#define UI_TEXT_TEXT_H

#include <stdbool.h>
#include <stddef.h>

enum language {
    LANGUAGE_ENGLISH,
    LANGUAGE_ITALIAN,
    LANGUAGE_COUNT,
};

enum text {
#define TEXT(name, english, italian) TEXT_##name,
#include "ui/text/all.def"
#undef TEXT
    TEXT_COUNT,
};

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

/* A text as it stands, in the present language. */
const char *text_of(enum text text);
const char *text_in(enum language language, enum text text);

/* A text with its arguments, which are strings and are never interpreted. */
#define SAY(text, ...) PHRASE_FILL(text_of(text), __VA_ARGS__)
#define PHRASE_FILL(pattern, ...) phrase_fill(pattern, (const char *const[]){__VA_ARGS__, NULL})

struct phrase phrase_fill(const char *pattern, const char *const arguments[]);
struct phrase phrase_of(const char *text);
struct phrase phrase_number(size_t number);

/* Adds text, with the separator before it unless either is empty. */
void phrase_add(struct phrase *phrase, const char *separator, const char *text);

#endif
