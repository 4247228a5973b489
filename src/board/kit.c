#include "board/kit.h"

int kit_count(void)
{
    int count = 0;

    while (kits[count])
        count++;
    return count;
}

const struct kit *kit_at(int index)
{
    return index < kit_count() ? kits[index] : NULL;
}

static int index_of(const struct game *game)
{
    int index = 0;

    while (kits[index] && kits[index]->game != game)
        index++;
    return index;
}

const struct kit *kit_of(const struct game *game)
{
    return kit_at(index_of(game));
}

const struct kit *kit_next(const struct kit *kit, int step)
{
    return kits[(index_of(kit->game) + kit_count() + step) % kit_count()];
}

const struct tutor *kit_tutor_of(const struct game *game)
{
    return kit_of(game)->tutor;
}
