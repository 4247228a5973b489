/* The computer's level, in tenths: 23 is level 2.3. 0 stands for a person. */
#ifndef BASE_LEVEL_H
#define BASE_LEVEL_H

#include "base/ascii.h"

enum {
    LEVEL_AUTO = 1, /* no level yet: it is to follow the person's results */
    LEVEL_WHOLE = 10,
    LEVEL_WEAKEST = 10,
    LEVEL_STRONGEST = 50,
};

struct level_text {
    char text[5];
};

/* "2", "2.3" or "auto". */
static inline struct level_text level_text(int level)
{
    if (level == LEVEL_AUTO)
        return (struct level_text){"auto"};
    return (struct level_text){{(char)('0' + level / LEVEL_WHOLE), level % LEVEL_WHOLE ? '.' : '\0',
                                (char)('0' + level % LEVEL_WHOLE)}};
}

/* The same back, with a decimal comma too; 0 for anything else. */
static inline int level_parse(const char *text)
{
    if (!ascii_is_digit(text[0]))
        return ascii_same(text, "auto") ? LEVEL_AUTO : 0;

    const bool has_tenths = (text[1] == '.' || text[1] == ',') && ascii_is_digit(text[2]);
    const int level = LEVEL_WHOLE * (text[0] - '0') + (has_tenths ? text[2] - '0' : 0);
    return !text[has_tenths ? 3 : 1] && level >= LEVEL_WEAKEST && level <= LEVEL_STRONGEST ? level
                                                                                           : 0;
}

#endif
