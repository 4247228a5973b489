#include "match/player.h"

#include "base/fold.h"
#include "base/utf8.h"

struct player player_named(const char *name)
{
    struct player person = {.level = 0};

    while (*name && utf8_append(person.name, sizeof person.name, utf8_next(&name)))
        continue;
    return person;
}

int player_compare(const struct player *a, const struct player *b)
{
    return a->level != b->level ? a->level - b->level : fold_compare(a->name, b->name);
}

size_t player_find(const struct player list[], size_t count, const struct player *player)
{
    size_t index = 0;

    while (index < count && !player_same(&list[index], player))
        index++;
    return index;
}
