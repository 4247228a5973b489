/* Tags that hold whole numbers with spaces between them. */
#ifndef MATCH_NUMBERS_H
#define MATCH_NUMBERS_H

#include <stddef.h>
#include <stdint.h>

#include "base/ascii.h"

/* Takes a number of at most 12 digits, and the spaces after it. */
static inline bool numbers_take(const char **text, int64_t *number)
{
    int digits = 0;

    for (*number = 0; ascii_is_digit(**text) && digits < 12; digits++)
        *number = *number * 10 + (*(*text)++ - '0');
    if (digits == 0 || (**text != ' ' && **text != '\0'))
        return false;
    while (**text == ' ')
        ++*text;
    return true;
}

/* Reads exactly that many. */
static inline bool numbers_read(const char *text, int64_t numbers[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!numbers_take(&text, &numbers[i]))
            return false;
    return *text == '\0';
}

#endif
