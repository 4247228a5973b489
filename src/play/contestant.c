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
