#include "match/wins.h"

#include "search/engine.h"
#include "words/text.h"

#define WIN_KIND "level"

static struct phrase win_name(const struct game *game, int level)
{
    return PHRASE_FILL("{1}/{2}", game->name, phrase_number((size_t)level).text);
}

int wins_level_in(const struct result *result)
{
    const enum side winner = result->outcome.winner;

    return result_stands(result) && winner != SIDE_NONE && !result->has_favour[winner]
               ? result->sides[side_opponent(winner)].level
               : 0;
}

static void add_win(struct wins *wins, int level, bool is_helped)
{
    if (level > wins->with_help)
        wins->with_help = level;
    if (level > wins->unaided && !is_helped)
        wins->unaided = level;
}

struct wins wins_at(const struct progress *progress, const struct results *results,
                    const struct game *game)
{
    struct wins wins = {0, 0};

    for (size_t i = 0; results && i < results->catalogue.count; i++)
        if (results->entries[i].game == game)
            add_win(&wins, wins_level_in(&results->entries[i]), results->entries[i].is_helped);
    for (int level = LEVEL_WEAKEST; level <= LEVEL_STRONGEST; level++) {
        const enum credit credit = progress_credit(progress, WIN_KIND, win_name(game, level).text);

        if (credit != CREDIT_NONE)
            add_win(&wins, level, credit == CREDIT_HELPED);
    }
    return wins;
}

/* The player wants the game gone, so progress that cannot be stored does not hold that up. */
void wins_keep(struct progress *progress, const struct result *result)
{
    const int level = wins_level_in(result);

    if (level)
        progress_finish(progress, WIN_KIND, win_name(result->game, level).text, result->is_helped);
}
