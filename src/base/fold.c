#include "base/fold.h"

#include <locale.h>
#include <pthread.h>
#include <wctype.h>

#include "base/ascii.h"
#include "base/utf8.h"

/* Case goes by one fixed locale, so that two names match on every machine or on none. */
static locale_t unicode;

static void load_unicode(void)
{
    unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* The next letter in lower case, by way of its capital, since σ and ς share one. */
static int next_small(const char **text)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const uint32_t code = utf8_next(text);

    while (code == ' ' && **text == ' ')
        ++*text;
    if (code < 0x80 || pthread_once(&once, load_unicode) != 0 || !unicode)
        return ascii_lower((int)code);
    return (int)towlower_l(towupper_l((wint_t)code, unicode), unicode);
}

int fold_compare(const char *a, const char *b)
{
    int difference = 0;

    while (!difference && (*a || *b))
        difference = next_small(&a) - next_small(&b);
    return difference;
}

static bool begins_with(const char *text, const char *part)
{
    while (*part)
        if (next_small(&text) != next_small(&part))
            return false;
    return true;
}

bool fold_contains(const char *text, const char *part)
{
    while (!begins_with(text, part))
        if (!utf8_next(&text))
            return false;
    return true;
}
