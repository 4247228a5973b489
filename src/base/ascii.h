/* Character tests that, unlike <ctype.h>, ignore the locale and take any char. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>
#include <stddef.h>

#define ASCII_DIGITS "0123456789"
#define ASCII_SPACES " \t\n\v\f\r"

enum {
    ASCII_NUMBER_SIZE = 3 * sizeof(size_t) + 1,
};

static inline bool ascii_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline int ascii_lower(int c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool ascii_is_letter(int c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

/* Whether two strings are equal but for the case of their letters. */
static inline bool ascii_same(const char *a, const char *b)
{
    while (*a && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

/* A word's index in a list that ends with NULL, whatever its case; -1 if it is not there. */
static inline int ascii_find(const char *const list[], const char *word)
{
    for (int index = 0; list[index]; index++)
        if (ascii_same(word, list[index]))
            return index;
    return -1;
}

/* Writes a number at the end of `digits`, and returns where it starts. */
static inline const char *ascii_number(size_t number, char digits[ASCII_NUMBER_SIZE])
{
    char *start = &digits[ASCII_NUMBER_SIZE - 1];

    *start = '\0';
    do
        *--start = (char)('0' + number % 10);
    while (number /= 10);
    return start;
}

#endif
