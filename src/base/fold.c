#include "base/fold.h"

#include "base/utf8.h"

/* Runs of capitals. Where the small letter is one further on, the two alternate. */
static const struct {
    uint16_t first, last;
    int16_t to_small;
} capitals[] = {
    {U'A', U'Z', 32}, {U'À', U'Ö', 32}, {U'Ø', U'Þ', 32},   {U'Ā', U'Į', 1},  {U'Ĳ', U'Ķ', 1},
    {U'Ĺ', U'Ň', 1},  {U'Ŋ', U'Ŷ', 1},  {U'Ÿ', U'Ÿ', -121}, {U'Ź', U'Ž', 1},  {U'Ș', U'Ț', 1},
    {U'Ά', U'Ά', 38}, {U'Έ', U'Ί', 37}, {U'Ό', U'Ό', 64},   {U'Ύ', U'Ώ', 63}, {U'Α', U'Ϋ', 32},
    {U'ς', U'ς', 1},  {U'Ѐ', U'Џ', 80}, {U'А', U'Я', 32},   {U'Ґ', U'Ґ', 1},  {U'Ạ', U'Ỹ', 1},
};

static int next_small(const char **text)
{
    const int code = (int)utf8_next(text);

    while (code == ' ' && **text == ' ')
        ++*text;
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals && code >= capitals[i].first; i++)
        if (code <= capitals[i].last &&
            (capitals[i].to_small != 1 || (code - capitals[i].first) % 2 == 0))
            return code + capitals[i].to_small;
    return code;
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
