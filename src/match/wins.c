#include "match/wins.h"

#include "search/engine.h"
#include "words/text.h"

#define WIN_KIND "level"

static struct phrase win_name(const struct game *game, int level)
{
    return PHRASE_FILL("{1}/{2}", game->name, phrase_number((size_t)level).text);
}

struct wins wins_at(const struct progress *progress, const struct results *results,
                    const struct game *game)
{
    const int saved = results ? results_level_beaten(results, game) : 0;
    int level = LEVEL_STRONGEST;

    while (level > saved && !progress_has(progress, WIN_KIND, win_name(game, level).text))
        level--;
    return (struct wins){level, level};
}

/* The player wants the game gone, so progress that cannot be stored does not hold that up. */
void wins_keep(struct progress *progress, const struct result *entry)
{
    const int level = result_level_beaten(entry);

    if (level)
        progress_add(progress, WIN_KIND, win_name(entry->game, level).text);
}
