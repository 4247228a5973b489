/* Reads a record's tags. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

static bool read_format(struct reader *reader, const char *name, const char *value)
{
    const size_t digits = strspn(value, ASCII_DIGITS);

    if (digits == 0 || value[digits] != '\0' || value[0] == '0')
        return reader_fail(reader, RECORD_BAD_TAG_VALUE, name, value);
    if (digits > 1 || value[0] - '0' > RECORD_FORMAT_SET_UP)
        return reader_fail(reader, RECORD_NEWER_FORMAT, name, value);
    reader->format = value[0] - '0';
    return true;
}

static bool read_game(struct reader *reader, const char *name, const char *value)
{
    const struct game *game = notation_find_game(value);

    if (!game)
        return reader_fail(reader, RECORD_BAD_TAG_VALUE, name, value);
    if (reader->game && reader->game != game)
        return reader_fail(reader, RECORD_OTHER_GAME, name, game->title);
    reader_set_game(reader, game);
    return true;
}

static bool read_result(struct reader *reader, const char *name, const char *value)
{
    const char *rest = value;
    const char *result = word_result(word_take(&rest).plain);

    if (!result || *rest)
        return reader_fail(reader, RECORD_BAD_TAG_VALUE, name, value);
    reader->has_result_tag = true;
    return reader_claim_result(reader, result);
}

static bool read_termination(struct reader *reader, const char *name, const char *value)
{
    (void)name;
    reader->termination_line = reader->line;
    for (enum ending ending = ENDING_NONE; ending <= ENDING_TIME; ending++) {
        if (ascii_same(value, game_ending_name(ending))) {
            reader->termination = ending;
            return true;
        }
    }
    reader->termination_words = *value ? value : NULL;
    return true;
}

static bool keep_tag(struct reader *reader, const char *name, const char *value)
{
    return record_add_tag(&reader->record, name, value, reader->line) ||
           reader_fail(reader, RECORD_NO_MEMORY, "", "");
}

static const struct {
    const char *name;
    bool (*read)(struct reader *reader, const char *name, const char *value);
} known_tags[] = {
    {"Format", read_format}, {"Game", read_game},
    {"Result", read_result}, {"Termination", read_termination},
    {"Date", keep_tag},      {"First", keep_tag},
    {"Second", keep_tag},
};

static bool take_tag(struct reader *reader, const char *name, const char *value)
{
    for (unsigned i = 0; i < sizeof known_tags / sizeof *known_tags; i++) {
        if (!ascii_same(name, known_tags[i].name))
            continue;
        if (reader->tags_seen & 1U << i)
            return reader_fail(reader, RECORD_REPEATED_TAG, known_tags[i].name, "");
        reader->tags_seen |= 1U << i;
        return known_tags[i].read(reader, known_tags[i].name, value);
    }
    if (reader->is_start_settled && record_names_start(name) && strchr(value, '/'))
        return reader_fail(reader, RECORD_LATE_TAG, "", "");
    return keep_tag(reader, name, value);
}

/* Makes a string of a span that the scanner has passed, in place, without its escapes. */
static const char *cut_out(struct reader *reader, struct span span)
{
    char *text = reader->text + (span.start - reader->text);
    char *end = text;

    for (const char *at = span.start; at < span.end; at++) {
        at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        *end++ = *at;
    }
    *end = '\0';
    return text;
}

bool reader_read_tag(struct reader *reader, const struct token *tag)
{
    if (history_length(&reader->record.history) || reader->result_was_last)
        return reader_fail(reader, RECORD_LATE_TAG, "", "");
    return take_tag(reader, cut_out(reader, tag->name), cut_out(reader, tag->value));
}

bool reader_is_broken_tag(const struct token *prose)
{
    const char *at = word_skip_separators(prose->text.start + 1);
    const struct word name = word_take(&at);

    for (size_t i = 0; i < sizeof known_tags / sizeof *known_tags; i++)
        if (ascii_same(name.plain, known_tags[i].name))
            return true;
    return prose->text.start[strcspn(prose->text.start, "\"]\n")] == '"';
}

bool reader_name_players(struct reader *reader)
{
    static const char *const tags[] = {"First", "Second"};
    struct record *record = &reader->record;

    for (size_t i = 0; game_at(i) && !reader->format; i++) {
        for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            const char *tag = game_at(i)->side_names[side];
            const char *name = record_tag(record, tag);

            if (name && !record_tag(record, tags[side]) &&
                !record_add_tag(record, tags[side], name, record_tag_line(record, tag)))
                return reader_fail(reader, RECORD_NO_MEMORY, "", "");
        }
    }
    return true;
}
