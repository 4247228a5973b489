#include "match/latest.h"

#include <stdio.h>

#include "match/match.h"
#include "store/catalogue.h"

enum {
    MOST_PASSED_OVER = 8, /* the menu waits for these to be read */
};

static bool load_if_unfinished(const struct catalogue *catalogue, size_t index,
                               struct loaded_game *loaded, struct latest_report *report)
{
    struct load_error error;

    if (catalogue_is_finished(catalogue, index))
        return false;
    if (!match_load(catalogue_path(catalogue, index).text, NULL, loaded, &error)) {
        if (!*report->damaged) {
            snprintf(report->damaged, sizeof report->damaged, "%s", catalogue->entries[index].name);
            report->error = error;
        }
        return false;
    }
    if (history_outcome(&loaded->record.history).ending == ENDING_NONE)
        return true;
    load_free(loaded);
    return false;
}

static struct path find_played(const struct catalogue *catalogue)
{
    for (size_t i = 0; i < catalogue->count && i <= MOST_PASSED_OVER; i++) {
        struct loaded_game loaded;
        struct load_error error;

        if (!match_load(catalogue_path(catalogue, i).text, NULL, &loaded, &error))
            continue;

        const bool counts = !tags_is_uncounted(&loaded.record);
        load_free(&loaded);
        if (counts)
            return catalogue_path(catalogue, i);
    }
    return (struct path){""};
}

bool latest_unfinished(struct loaded_game *loaded, struct latest_report *report)
{
    struct catalogue catalogue;
    bool is_found = false;

    const int error = catalogue_read(&catalogue);
    *report = (struct latest_report){.system = error == ERROR_NO_HOME ? 0 : error,
                                     .has_games = catalogue.count > 0,
                                     .played = find_played(&catalogue)};
    for (size_t i = 0; i < catalogue.count && !is_found; i++)
        is_found = load_if_unfinished(&catalogue, i, loaded, report);
    catalogue_free(&catalogue);
    return is_found;
}

struct path latest_played(void)
{
    struct catalogue catalogue;

    catalogue_read(&catalogue);

    const struct path path = find_played(&catalogue);
    catalogue_free(&catalogue);
    return path;
}
