/*
 * The score between a match's players. It is the standings' own for two who have a line there. For
 * anyone else it goes from one game to its rematch in a tag.
 */
#include "match/match_internal.h"

#include <string.h>

#include "match/standings.h"

static bool has_known_pair(const struct match *match, struct player pair[2])
{
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        pair[side] = tags_player(&match->record, side);
    return player_pair_is_known(pair);
}

/* Games that the disk has refused still count for as long as the program runs. */
static void add_unsaved(struct match *match, const struct player pair[2])
{
    const struct results *results = match->services.results;
    const char *text = NULL;

    for (size_t i = 0; (text = saver_unsaved(match->services.saver, i, &(int){0})); i++) {
        struct record record;
        struct record_error error;

        if (!record_read(&record, NULL, text, strlen(text), &error))
            continue;

        const struct result result = result_of(&record);
        if (result.identity != tags_identity(&match->record) &&
            results_find(results, result.identity) == results->catalogue.count)
            standings_add(&match->earlier, &result, pair);
        record_free(&record);
    }
}

static void read_score(struct match *match)
{
    const struct path path = saver_path(match->services.saver);
    const struct results *results = match->services.results;
    struct player pair[2];

    has_known_pair(match, pair);
    results_update(match->services.results);
    match->earlier = standings_score(results, pair);
    add_unsaved(match, pair);

    const size_t index = results_find(results, tags_identity(&match->record));
    match->is_in_score = index < results->catalogue.count;
    match->is_copy =
        match->is_in_score && (!*path.text || strcmp(strrchr(path.text, '/') + 1,
                                                     results->catalogue.entries[index].name) != 0);
    match->awaits_score = false;
}

void match_take_score(struct match *match)
{
    if (match->awaits_score && results_is_ready(match->services.results))
        read_score(match);
}

void match_await_score(struct match *match)
{
    if (match->awaits_score)
        read_score(match);
}

void match_seek_score(struct match *match)
{
    match->awaits_score = has_known_pair(match, (struct player[2]){{.level = 0}});
    if (match->awaits_score) {
        match->earlier = (struct score){{0}};
        match_take_score(match);
    } else if (!match->is_behind_result) {
        tags_read_score(&match->record, &match->earlier);
        match->is_in_score = match->is_copy = false;
    }
}

void match_inherit_score(struct match *match, struct score score)
{
    if (has_known_pair(match, (struct player[2]){{.level = 0}}))
        return;
    tags_set_score(&match->record, score);
    match->earlier = score;
}

struct score match_score(const struct match *match)
{
    struct score score = match->earlier;

    if (match_is_over(match) && !match->awaits_score && !match->is_in_score &&
        result_of(&match->record).counts)
        score.games[history_outcome(match_history(match)).winner]++;
    return score;
}
