#include "play/contestant.h"

#include "base/fold.h"
#include "base/utf8.h"

struct contestant contestant_named(const char *name)
{
    struct contestant person = {.level = 0};

    while (*name && utf8_append(person.name, sizeof person.name, utf8_next(&name)))
        continue;
    return person;
}

int contestant_compare(const struct contestant *a, const struct contestant *b)
{
    return a->level != b->level ? a->level - b->level : fold_compare(a->name, b->name);
}

size_t contestant_find(const struct contestant list[], size_t count,
                       const struct contestant *contestant)
{
    size_t index = 0;

    while (index < count && !contestant_same(&list[index], contestant))
        index++;
    return index;
}
