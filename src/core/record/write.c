/* Writes a record. One pass measures the text, and the same pass again fills it in. */
#include <stdlib.h>

#include "base/ascii.h"
#include "core/record/internal.h"

enum {
    LINE_LENGTH = 72, /* a line ends at the first move number past this */
};

struct writer {
    char *text; /* NULL while measuring */
    size_t length;
    size_t line_start;
};

static void put_char(struct writer *writer, char c)
{
    if (writer->text)
        writer->text[writer->length] = c;
    writer->length++;
    if (c == '\n')
        writer->line_start = writer->length;
}

static void put(struct writer *writer, const char *text)
{
    while (*text)
        put_char(writer, *text++);
}

static void put_number(struct writer *writer, size_t number)
{
    char digits[ASCII_NUMBER_SIZE];

    put(writer, ascii_number(number, digits));
}

static void put_tag(struct writer *writer, const char *name, const char *value)
{
    put(writer, "[");
    put(writer, name);
    put(writer, " \"");
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            put_char(writer, '\\');
        put_char(writer, *value);
    }
    put(writer, "\"]\n");
}

static void start_word(struct writer *writer, bool may_break)
{
    const size_t column = writer->length - writer->line_start;

    if (column)
        put_char(writer, may_break && column > LINE_LENGTH ? '\n' : ' ');
}

static void put_move(struct writer *writer, const struct history *history, size_t ply)
{
    const bool opens_turn = history_turn_at(history, ply) == SIDE_FIRST;
    char move[GAME_MOVE_SIZE];

    if (opens_turn || ply == 0) {
        start_word(writer, true);
        put_number(writer, record_turn_number(history, ply));
        put(writer, opens_turn ? "." : "...");
    }
    history_game(history)->format(history_move(history, ply), move);
    start_word(writer, false);
    put(writer, move);
}

static void put_note(struct writer *writer, const struct record_note *note)
{
    const bool has_braces = note->kind != NOTE_MARK && note->kind != NOTE_VARIATION;

    if (note->kind != NOTE_MARK)
        start_word(writer, true);
    put(writer, has_braces ? "{" : "");
    put(writer, note->text);
    put(writer, has_braces ? "}" : "");
}

static void put_moves(struct writer *writer, const struct record *record)
{
    const struct record_notes *comments = &record->comments;
    size_t next = 0;

    for (size_t ply = 0; ply <= history_length(&record->history); ply++) {
        if (ply)
            put_move(writer, &record->history, ply - 1);
        for (; next < comments->count && comments->items[next].place == ply; next++)
            put_note(writer, &comments->items[next]);
    }
}

static void put_start(struct writer *writer, const struct history *history)
{
    char position[GAME_POSITION_SIZE];

    history_game(history)->write_position(history_position_at(history, 0), position);
    put_tag(writer, "Position", position);
}

static void put_record(struct writer *writer, const struct record *record)
{
    const struct outcome outcome = history_outcome(&record->history);
    const struct game *game = history_game(&record->history);
    const bool is_set_up = history_is_set_up(&record->history);

    put(writer, "[Format \"");
    put_number(writer, is_set_up ? RECORD_FORMAT_SET_UP : RECORD_FORMAT);
    put(writer, "\"]\n");
    put_tag(writer, "Game", game->title);
    if (is_set_up)
        put_start(writer, &record->history);
    for (size_t i = 0; i < record->tags.count; i++)
        if (!is_set_up || !record_is_start_tag(&record->tags.items[i], game))
            put_tag(writer, record->tags.items[i].name, record->tags.items[i].text);
    put_tag(writer, "Result", record_result_text(outcome));
    if (record_ending_words(record))
        put_tag(writer, "Termination", record_ending_words(record));
    else if (history_is_declared(&record->history))
        put_tag(writer, "Termination", game_ending_name(outcome.ending));
    put(writer, "\n");
    put_moves(writer, record);
    put(writer, "\n");
}

char *record_write(const struct record *record)
{
    struct writer writer = {NULL, 0, 0};

    put_record(&writer, record);
    writer = (struct writer){calloc(writer.length + 1, 1), 0, 0};
    if (writer.text)
        put_record(&writer, record);
    return writer.text;
}
