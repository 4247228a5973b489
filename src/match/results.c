#include "match/results.h"

#include <errno.h>
#include <stdlib.h>

#include "base/thread.h"
#include "match/match.h"

struct result result_of(const struct record *record)
{
    const struct history *history = &record->history;
    struct result entry = {
        .game = history_game(history),
        .sides = {tags_player(record, SIDE_FIRST), tags_player(record, SIDE_SECOND)},
        .outcome = history_outcome(history),
        .day = tags_day(record),
        .turns = (history_length(history) + 1) / 2,
        .is_uncounted = !tags_counts(record),
        .has_favour = {history_is_set_up(history),
                       history_is_set_up(history) && !tags_head_start(record)}};

    entry.counts = entry.outcome.ending != ENDING_NONE && entry.turns > 0 && !entry.is_uncounted &&
                   !player_same(&entry.sides[SIDE_FIRST], &entry.sides[SIDE_SECOND]);
    return entry;
}

static struct result read_entry(const struct catalogue *catalogue, size_t index)
{
    struct loaded_game loaded;
    struct load_error error;

    if (!match_load(catalogue_path(catalogue, index).text, NULL, &loaded, &error))
        return (struct result){.game = NULL};

    struct result entry = result_of(&loaded.record);
    if (!*entry.day.text)
        entry.day = day_of(catalogue->entries[index].played.tv_sec);
    load_free(&loaded);
    return entry;
}

static void forget(struct results *results)
{
    catalogue_free(&results->catalogue);
    free(results->entries);
    results->entries = NULL;
}

/* A damaged file is tried again, since mending its permissions does not change its time. */
static void read_changes(struct results *results)
{
    struct catalogue fresh;

    results->error = catalogue_read(&fresh);

    struct result *entries = calloc(fresh.count + 1, sizeof *entries);
    if (!entries) {
        catalogue_free(&fresh);
        results->error = ENOMEM;
    }
    for (size_t i = 0; entries && i < fresh.count && !results->is_cancelled; i++) {
        const size_t known = catalogue_find(&results->catalogue, &fresh.entries[i]);

        entries[i] = known < results->catalogue.count && results->entries[known].game
                         ? results->entries[known]
                         : read_entry(&fresh, i);
    }
    forget(results);
    results->catalogue = fresh;
    results->entries = entries;
    results->is_read = true;
}

static void *read_and_tell(void *argument)
{
    struct results *results = argument;

    read_changes(results);
    results->on_news();
    return NULL;
}

static void await_thread(struct results *results)
{
    if (results->has_thread)
        pthread_join(results->thread, NULL);
    results->has_thread = false;
}

void results_init(struct results *results, void (*on_news)(void))
{
    *results = (struct results){.on_news = on_news};
}

void results_free(struct results *results)
{
    results->is_cancelled = true;
    await_thread(results);
    forget(results);
}

bool results_is_ready(struct results *results)
{
    results->is_wanted = true;
    if (!results->on_news && !results->is_read)
        read_changes(results);
    return results->is_read;
}

void results_attend(struct results *results)
{
    if (!results->is_wanted || results->has_thread || results->is_read)
        return;
    results->has_thread = thread_start(&results->thread, read_and_tell, results);
    if (!results->has_thread)
        read_and_tell(results);
}

void results_update(struct results *results)
{
    await_thread(results);
    read_changes(results);
}

int result_level_beaten(const struct result *entry)
{
    const enum side winner = entry->outcome.winner;

    return entry->counts && winner != SIDE_NONE && !entry->has_favour[winner]
               ? entry->sides[side_opponent(winner)].level
               : 0;
}

int results_level_beaten(const struct results *results, const struct game *game)
{
    int highest = 0;

    for (size_t i = 0; i < results->catalogue.count; i++) {
        const int level = result_level_beaten(&results->entries[i]);

        if (results->entries[i].game == game && level > highest)
            highest = level;
    }
    return highest;
}
