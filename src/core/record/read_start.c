/* Finds the position from which a record starts: in a tag, or alone on the first line. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

/* A title may have slashes too, but seldom as many as a position, unless it is a row of them. */
static bool is_meant_as_position(const struct reader *reader, const char *line, const char *rest)
{
    const struct game *game = reader->game;
    union position position;
    const enum position_fault fault = game_read_position(&game, line, &position);
    const bool is_alone = rest[strspn(rest, ASCII_SPACES)] == '\0';

    if (fault == POSITION_NOT_ONE)
        return false;
    return is_alone ||
           (fault != POSITION_MISSING_PART && fault != POSITION_EXTRA_PART && !strstr(line, "//"));
}

bool reader_take_position_line(struct reader *reader)
{
    char *line = reader->text + strspn(reader->text, ASCII_SPACES);
    const size_t length = strcspn(line, "\n");
    const char end = line[length];
    size_t number = 1;
    bool is_kept = true;

    for (const char *at = reader->text; at < line; at++)
        number += *at == '\n';
    line[length] = '\0';
    if (!strchr("[{%", *line) &&
        is_meant_as_position(reader, line, line + length + (end != '\0'))) {
        is_kept = record_add_tag(&reader->record, "Position", line, number);
        memset(line, ' ', length);
    }
    line[length] = end;
    return is_kept || reader_fail(reader, RECORD_NO_MEMORY, "", "");
}

/* Beside our own Position, a bad one is a tag that some Format 1 file handed down. */
static bool pass_over(struct reader *reader, const struct record_note *tag, bool has_start)
{
    const struct game *game = reader->game;

    if (!strchr(tag->text, '/') || reader->format == RECORD_FORMAT || (reader->format && has_start))
        return true;
    reader->line = tag->place;
    reader->error->position_fault = game_read_position(&game, tag->text, &reader->error->position);
    reader->error->part = game ? game_faulty_part(game, tag->text) : GAME_NO_PART;
    reader->error->game = game;
    return reader_fail(reader, RECORD_BAD_POSITION, tag->name, "");
}

static bool start_from(struct reader *reader, const struct record_note *tag, bool has_start)
{
    struct history *history = &reader->record.history;
    char old_text[GAME_POSITION_SIZE];
    char new_text[GAME_POSITION_SIZE];
    union position start;

    game_read_position(&reader->game, tag->text, &start);
    history_game(history)->write_position(history_position(history), old_text);
    reader->game->write_position(&start, new_text);
    history_init_from(history, reader->game, &start);
    if (!has_start || strcmp(old_text, new_text) == 0)
        return true;
    reader->line = tag->place;
    return reader_fail(reader, RECORD_REPEATED_TAG, "Position", "");
}

bool reader_settle_start(struct reader *reader)
{
    const struct record_notes *tags = &reader->record.tags;
    bool has_start = false;

    if (reader->is_start_settled)
        return true;
    reader->is_start_settled = true;
    for (size_t i = 0; i < tags->count; i++) {
        const struct record_note *tag = &tags->items[i];

        if (!record_is_start_tag(tag, reader->game)) {
            if (record_names_start(tag->name) && !pass_over(reader, tag, has_start))
                return false;
        } else if (reader->format == RECORD_FORMAT && !reader->heeds_old_position) {
            reader->ignored_position_line = tag->place;
        } else if (!start_from(reader, tag, has_start)) {
            return false;
        } else {
            has_start = true;
        }
    }
    if (has_start)
        record_drop_start_tags(&reader->record);
    return true;
}
