#include "play/ledger.h"

#include <errno.h>
#include <stdlib.h>

#include "base/thread.h"
#include "play/match.h"

struct ledger_entry ledger_entry_of(const struct record *record)
{
    const struct history *history = &record->history;
    struct ledger_entry entry = {
        .game = history_game(history),
        .sides = {tags_contestant(record, SIDE_FIRST), tags_contestant(record, SIDE_SECOND)},
        .outcome = history_outcome(history),
        .day = tags_day(record),
        .turns = (history_length(history) + 1) / 2,
        .is_discounted = !tags_counts(record),
        .has_favour = {history_is_set_up(history),
                       history_is_set_up(history) && !tags_head_start(record)}};

    entry.counts = entry.outcome.ending != ENDING_NONE && entry.turns > 0 && !entry.is_discounted &&
                   !contestant_same(&entry.sides[SIDE_FIRST], &entry.sides[SIDE_SECOND]);
    return entry;
}

static struct ledger_entry read_entry(const struct catalogue *catalogue, size_t index)
{
    struct loaded_game loaded;
    struct load_error error;

    if (!match_load(catalogue_path(catalogue, index).text, NULL, &loaded, &error))
        return (struct ledger_entry){.game = NULL};

    struct ledger_entry entry = ledger_entry_of(&loaded.record);
    if (!*entry.day.text)
        entry.day = day_of(catalogue->entries[index].played.tv_sec);
    load_free(&loaded);
    return entry;
}

static void forget(struct ledger *ledger)
{
    catalogue_free(&ledger->catalogue);
    free(ledger->entries);
    ledger->entries = NULL;
}

/* A damaged file is tried again, since mending its permissions does not change its time. */
static void read_changes(struct ledger *ledger)
{
    struct catalogue fresh;

    ledger->error = catalogue_read(&fresh);

    struct ledger_entry *entries = calloc(fresh.count + 1, sizeof *entries);
    if (!entries) {
        catalogue_free(&fresh);
        ledger->error = ENOMEM;
    }
    for (size_t i = 0; entries && i < fresh.count && !ledger->is_cancelled; i++) {
        const size_t known = catalogue_find(&ledger->catalogue, &fresh.entries[i]);

        entries[i] = known < ledger->catalogue.count && ledger->entries[known].game
                         ? ledger->entries[known]
                         : read_entry(&fresh, i);
    }
    forget(ledger);
    ledger->catalogue = fresh;
    ledger->entries = entries;
    ledger->is_read = true;
}

static void *read_and_tell(void *argument)
{
    struct ledger *ledger = argument;

    read_changes(ledger);
    ledger->on_news();
    return NULL;
}

static void await_thread(struct ledger *ledger)
{
    if (ledger->has_thread)
        pthread_join(ledger->thread, NULL);
    ledger->has_thread = false;
}

void ledger_init(struct ledger *ledger, void (*on_news)(void))
{
    *ledger = (struct ledger){.on_news = on_news};
}

void ledger_free(struct ledger *ledger)
{
    ledger->is_cancelled = true;
    await_thread(ledger);
    forget(ledger);
}

bool ledger_is_ready(struct ledger *ledger)
{
    ledger->is_wanted = true;
    if (!ledger->on_news && !ledger->is_read)
        read_changes(ledger);
    return ledger->is_read;
}

void ledger_attend(struct ledger *ledger)
{
    if (!ledger->is_wanted || ledger->has_thread || ledger->is_read)
        return;
    ledger->has_thread = thread_start(&ledger->thread, read_and_tell, ledger);
    if (!ledger->has_thread)
        read_and_tell(ledger);
}

void ledger_update(struct ledger *ledger)
{
    await_thread(ledger);
    read_changes(ledger);
}

int ledger_entry_level_beaten(const struct ledger_entry *entry)
{
    const enum side winner = entry->outcome.winner;

    return entry->counts && winner != SIDE_NONE && !entry->has_favour[winner]
               ? entry->sides[side_opponent(winner)].level
               : 0;
}

int ledger_level_beaten(const struct ledger *ledger, const struct game *game)
{
    int highest = 0;

    for (size_t i = 0; i < ledger->catalogue.count; i++) {
        const int level = ledger_entry_level_beaten(&ledger->entries[i]);

        if (ledger->entries[i].game == game && level > highest)
            highest = level;
    }
    return highest;
}
