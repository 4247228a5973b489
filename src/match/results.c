#include "match/results.h"

#include <errno.h>
#include <stdlib.h>

#include "base/thread.h"
#include "match/match.h"

struct result result_of(const struct record *record)
{
    const struct history *history = &record->history;
    struct result result = {
        .game = history_game(history),
        .identity = tags_identity(record),
        .sides = {tags_player(record, SIDE_FIRST), tags_player(record, SIDE_SECOND)},
        .outcome = history_outcome(history),
        .day = tags_day(record),
        .turns = (history_length(history) + 1) / 2,
        .level = tags_level(record, tags_computer(record)),
        .is_of_old = !tags_identity(record),
        .is_uncounted = tags_is_uncounted(record),
        .is_helped = tags_is_helped(record),
        .has_favour = {history_is_set_up(history),
                       history_is_set_up(history) && !tags_head_start(record)}};

    result.counts = result.outcome.ending != ENDING_NONE && result.turns > 0 &&
                    !result.is_uncounted &&
                    !player_clash(&result.sides[SIDE_FIRST], &result.sides[SIDE_SECOND]);
    return result;
}

static struct result read_entry(const struct catalogue *catalogue, size_t index)
{
    struct loaded_game loaded;
    struct load_error error;

    if (!saved_load(catalogue_path(catalogue, index).text, NULL, &loaded, &error))
        return (struct result){.game = NULL};

    struct result entry = result_of(&loaded.record);
    entry.identity = saved_identity(&loaded);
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

struct claim {
    uint64_t identity;
    size_t index;
};

/* By identity, and then the oldest file first. */
static int by_identity(const void *left, const void *right)
{
    const struct claim *a = left;
    const struct claim *b = right;

    if (a->identity != b->identity)
        return a->identity < b->identity ? -1 : 1;
    return a->index < b->index ? 1 : -1;
}

/* Of the files that hold a result of one game, the oldest has the one that stands. */
static bool mark_copies(struct result entries[], size_t count)
{
    struct claim *claims = calloc(count + 1, sizeof *claims);
    size_t claimed = 0;

    if (!claims)
        return false;
    for (size_t i = 0; i < count; i++) {
        entries[i].is_copy = false;
        if (entries[i].counts)
            claims[claimed++] = (struct claim){entries[i].identity, i};
    }
    qsort(claims, claimed, sizeof *claims, by_identity);
    for (size_t i = 1; i < claimed; i++)
        entries[claims[i].index].is_copy = claims[i].identity == claims[i - 1].identity;
    free(claims);
    return true;
}

/* A damaged file is tried again, since mending its permissions does not change its time. */
static void read_changes(struct results *results)
{
    struct catalogue fresh;

    results->error = catalogue_read(&fresh);

    struct result *entries = calloc(fresh.count + 1, sizeof *entries);
    for (size_t i = 0; entries && i < fresh.count && !results->is_cancelled; i++) {
        const size_t known = catalogue_find(&results->catalogue, &fresh.entries[i]);

        entries[i] = known < results->catalogue.count && results->entries[known].game
                         ? results->entries[known]
                         : read_entry(&fresh, i);
    }
    if (!entries || !mark_copies(entries, fresh.count)) {
        catalogue_free(&fresh);
        results->error = ENOMEM;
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

size_t results_find(const struct results *results, uint64_t identity)
{
    size_t index = 0;

    while (index < results->catalogue.count && !(results->entries[index].identity == identity &&
                                                 result_stands(&results->entries[index])))
        index++;
    return index;
}

size_t results_damaged(const struct results *results)
{
    size_t count = 0;

    for (size_t i = 0; i < results->catalogue.count; i++)
        count += !results->entries[i].game;
    return count;
}
