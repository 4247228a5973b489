#include "store/readers.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "board/words.h"
#include "match/clock.h"
#include "match/faults.h"
#include "store/progress.h"
#include "store/settings.h"

static bool is_printable(const char *text, bool may_break)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (utf8_is_control(code) && !(may_break && code == '\n'))
            return false;
    }
    return true;
}

/* A position that it does not start from, and a Termination in free words, are written again. */
static bool is_due(enum record_fault remark, const struct record *record)
{
    if (remark == RECORD_ENDING_ASSUMED || remark == RECORD_ENDING_IGNORED)
        return record->ending.words != NULL;
    return remark == RECORD_OK ||
           (remark == RECORD_POSITION_IGNORED && !history_is_set_up(&record->history));
}

/* What was read can be written, and that reads back as the same text with no other remark. */
static bool round_trips(const struct record *record)
{
    char *first = record_write(record);
    char *second = NULL;
    struct record again;
    struct record_error error;

    if (first && record_read(&again, NULL, first, strlen(first), &error)) {
        second = record_write(&again);
        record_free(&again);
    }

    const bool holds = second && is_due(error.fault, record) && strcmp(first, second) == 0 &&
                       is_printable(first, true);
    free(first);
    free(second);
    return holds;
}

static bool try_record(const void *bytes, size_t size, const struct game *game)
{
    struct record record;
    struct load_error error = {.system = 0};
    struct game_clock clock;
    const char *bad_tag = NULL;
    bool holds = true;

    if (!record_read(&record, game, bytes, size, &error.record))
        return error.record.fault != RECORD_OK &&
               is_printable(faults_of_load("file", &error).text, false);
    if (error.record.fault != RECORD_OK)
        holds = is_printable(faults_of_load("file", &error).text, false);
    if (game_clock_read(&clock, &record, &bad_tag)) {
        holds = holds && game_clock_write(&clock, &record);
        game_clock_free(&clock);
    }
    holds = holds && round_trips(&record);
    record_free(&record);
    return holds;
}

/* A position is refused with a cause, or can be played from and written as it reads back. */
static bool try_position(const char *text, const struct game *game)
{
    union position position;
    char first[GAME_POSITION_SIZE];
    char second[GAME_POSITION_SIZE];

    if (game_read_position(&game, text, &position) != POSITION_OK)
        return *words_position_refused(game, text).text != '\0';
    if ((game_perft(game, &position, 1) == 0) != (game->outcome(&position).ending != ENDING_NONE))
        return false;
    game->write_position(&position, first);
    if (game->read_position(first, &position) != POSITION_OK)
        return false;
    game->write_position(&position, second);
    return strcmp(first, second) == 0;
}

static bool try_positions(const void *bytes, size_t size)
{
    char *text = strndup(size ? bytes : "", size);
    const bool holds = text && try_position(text, NULL) && try_position(text, game_at(size % 2));

    free(text);
    return holds;
}

static bool try_settings(const void *bytes, size_t size)
{
    struct settings_report report = {.system = 0};
    const struct settings settings = settings_parse(bytes, size, &report);
    struct time_control again[2] = {{1, 1}, {1, 1}};
    char clock[TIME_CONTROLS_SIZE];

    time_controls_format(settings.clocks, clock);
    return is_printable(settings.names[0], false) && is_printable(settings.names[1], false) &&
           is_printable(report.first_text, false) && time_controls_parse(clock, again) &&
           memcmp(again, settings.clocks, sizeof again) == 0;
}

static bool try_progress(const void *bytes, size_t size)
{
    struct progress progress;

    progress_parse(&progress, bytes, size);
    progress_credit(&progress, "lesson", "nodino/tris");

    const bool is_read = progress.lines != NULL;
    progress_free(&progress);
    return is_read;
}

bool readers_try(const void *bytes, size_t size)
{
    return try_record(bytes, size, NULL) && try_record(bytes, size, game_at(size % 2)) &&
           try_positions(bytes, size) && try_settings(bytes, size) && try_progress(bytes, size);
}
