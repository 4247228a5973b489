#include "match/saved.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/moves.h"
#include "match/clock.h"
#include "match/tags.h"
#include "store/catalogue.h"
#include "words/text.h"

#define MOVES_TAG "Undone"
#define RESULT_TAG "UndoneResult"

static struct phrase result_in_words(struct outcome result)
{
    return PHRASE_FILL("{1} {2}", record_result_text(result), game_ending_name(result.ending));
}

/* A record's text after its tags, less the last line end. */
static const char *move_text(char *text)
{
    text[strlen(text) - 1] = '\0';
    return strstr(text, "\n\n") + 2;
}

/* The tag holds the very text that would follow the moves played, comments and all. */
static bool tag_moves(struct record *record)
{
    const size_t length = history_length(&record->history);
    char *played = record_write(record);

    while (history_redo(&record->history))
        continue;

    char *all = record_write(record);
    const char *rest = played && all ? move_text(all) + strlen(move_text(played)) : NULL;
    const bool is_set = rest && record_set_tag(record, MOVES_TAG, rest + strspn(rest, " \n"));
    while (history_length(&record->history) > length)
        history_undo(&record->history);
    free(played);
    free(all);
    return is_set;
}

char *saved_write(const struct record *record, struct outcome result)
{
    struct record copy;
    const bool is_ready =
        record_copy(&copy, record) && (!history_redo_length(&copy.history) || tag_moves(&copy)) &&
        (!result.ending || record_set_tag(&copy, RESULT_TAG, result_in_words(result).text));
    char *text = is_ready ? record_write(&copy) : NULL;

    record_free(&copy);
    return text;
}

/* A tag that does not go on from the moves is some other program's, and stays as it is. */
static void restore_undone_moves(struct record *record)
{
    const char *undone = record_tag(record, MOVES_TAG);
    const size_t length = history_length(&record->history);
    char *played = undone ? record_write(record) : NULL;
    const size_t size = played ? strlen(played) : 0;
    char *text = played ? realloc(played, size + strlen(undone) + 1) : NULL;
    struct record whole;
    struct record_error error;

    if (!text) {
        free(played);
        return;
    }
    text[size - 1] = ' ';
    memcpy(text + size, undone, strlen(undone) + 1);
    if (record_read(&whole, NULL, text, strlen(text), &error)) {
        if (history_length(&whole.history) > length) {
            const struct record old = *record;
            *record = whole;
            whole = old;
            record_set_tag(record, MOVES_TAG, NULL);
        }
        while (history_length(&record->history) > length)
            history_undo(&record->history);
        record_free(&whole);
    }
    free(text);
}

struct outcome saved_take_undone_result(struct record *record)
{
    static const struct outcome results[] = {
        {ENDING_RESIGNATION, SIDE_FIRST}, {ENDING_RESIGNATION, SIDE_SECOND},
        {ENDING_TIME, SIDE_FIRST},        {ENDING_TIME, SIDE_SECOND},
        {ENDING_AGREEMENT, SIDE_NONE},
    };
    const char *text = record_tag(record, RESULT_TAG);

    for (size_t i = 0; text && i < sizeof results / sizeof *results; i++)
        if (strcmp(text, result_in_words(results[i]).text) == 0) {
            record_set_tag(record, RESULT_TAG, NULL);
            return results[i];
        }
    return (struct outcome){ENDING_NONE, SIDE_NONE};
}

bool saved_load(const char *path, const struct game *game, struct loaded_game *loaded,
                struct load_error *error)
{
    struct record_error *fault = &error->record;
    struct game_clock clock;

    if (!load_game(path, game, loaded, error))
        return false;

    const char *bad_tag = tags_find_bad(&loaded->record);
    if (!bad_tag && game_clock_read(&clock, &loaded->record, &bad_tag)) {
        game_clock_free(&clock);
        restore_undone_moves(&loaded->record);
        return true;
    }
    *fault = (struct record_error){.fault = *bad_tag ? RECORD_BAD_TAG_VALUE : RECORD_NO_MEMORY};
    snprintf(fault->word, sizeof fault->word, "%s", bad_tag);
    snprintf(fault->detail, sizeof fault->detail, "%s",
             *bad_tag ? record_tag(&loaded->record, bad_tag) : "");
    fault->line = record_tag_line(&loaded->record, bad_tag);
    load_free(loaded);
    return false;
}

/* A game that a release saved has no tag. It is known by its file, and so counts as it always did.
 */
uint64_t saved_identity(const struct loaded_game *loaded)
{
    const struct game_file *file = &loaded->file;

    if (tags_identity(&loaded->record))
        return tags_identity(&loaded->record);
    return game_file_hash(file->is_ours ? strrchr(file->path.text, '/') : file->known.bytes);
}

/* Whether a copy has only notes that the game lacks, and no other move or result. */
static bool is_same_play(const struct history *a, const struct history *b)
{
    return moves_start_alike(a, b) && moves_in_common(a, b) == moves_known(a) &&
           moves_known(a) == moves_known(b) && history_length(a) == history_length(b) &&
           history_outcome(a).ending == history_outcome(b).ending;
}

/* Turns from a file that we do not write to, to the copy that earlier comments made of it. */
static void turn_to_copy(struct loaded_game *loaded)
{
    const struct copy_label label =
        game_file_copy_label(&(struct game_file){.known = loaded->file.known});
    struct catalogue catalogue;
    bool is_found = false;

    catalogue_read(&catalogue);
    for (size_t i = 0; i < catalogue.count && !is_found; i++) {
        struct loaded_game copy;
        struct load_error error;

        if (!strstr(catalogue.entries[i].name, label.text) ||
            !saved_load(catalogue_path(&catalogue, i).text, NULL, &copy, &error))
            continue;
        is_found = is_same_play(&copy.record.history, &loaded->record.history);
        load_free(is_found ? loaded : &copy);
        if (is_found)
            *loaded = copy;
    }
    catalogue_free(&catalogue);
}

void saved_prepare(struct loaded_game *loaded)
{
    const struct history *history = &loaded->record.history;

    if (!loaded->file.known.bytes)
        return;
    if (!game_file_is_writable(&loaded->file))
        turn_to_copy(loaded);
    if (loaded->file.is_ours || moves_known(history) > 0)
        tags_set_identity(&loaded->record, saved_identity(loaded));
    else
        tags_new_identity(&loaded->record); /* a mere start, for any number of games */
    if (!loaded->file.is_ours && history_outcome(history).ending != ENDING_NONE)
        tags_mark_uncounted(&loaded->record);
}

enum {
    MOST_PASSED_OVER = 8, /* the menu waits for these to be read */
};

static bool load_if_unfinished(const struct catalogue *catalogue, size_t index,
                               struct loaded_game *loaded, struct latest_report *report)
{
    struct load_error error;

    if (catalogue_is_finished(catalogue, index))
        return false;
    if (!saved_load(catalogue_path(catalogue, index).text, NULL, loaded, &error)) {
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

        if (!saved_load(catalogue_path(catalogue, i).text, NULL, &loaded, &error))
            continue;

        const bool counts = !tags_is_uncounted(&loaded.record);
        load_free(&loaded);
        if (counts)
            return catalogue_path(catalogue, i);
    }
    return (struct path){""};
}

bool saved_latest_unfinished(struct loaded_game *loaded, struct latest_report *report)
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

struct path saved_latest_played(void)
{
    struct catalogue catalogue;

    catalogue_read(&catalogue);

    const struct path path = find_played(&catalogue);
    catalogue_free(&catalogue);
    return path;
}
