/* Reads a record's tags, and checks what they claim. */
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "core/record/reader.h"
#include "core/record/words.h"

static bool read_format(struct reader *reader, const char *name, const char *value)
{
    const size_t digits = strspn(value, "0123456789");

    if (digits == 0 || value[digits] != '\0' || value[0] == '0')
        return reader_fail(reader, RECORD_BAD_TAG_VALUE, name, value);
    if (digits > 1 || value[0] - '0' > RECORD_FORMAT)
        return reader_fail(reader, RECORD_NEWER_FORMAT, name, value);
    return true;
}

static bool read_game(struct reader *reader, const char *name, const char *value)
{
    const struct game *game = game_find(value);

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
    return reader_claim_result(reader, result);
}

static bool read_termination(struct reader *reader, const char *name, const char *value)
{
    reader->termination_line = reader->line;
    for (reader->termination = ENDING_NONE; reader->termination <= ENDING_TIME;
         reader->termination++)
        if (ascii_same(value, game_ending_name(reader->termination)))
            return true;
    return reader_fail(reader, RECORD_BAD_TAG_VALUE, name, value);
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
    return keep_tag(reader, name, value);
}

/*
 * Unescapes a value in place, and returns what follows its tag, or NULL. Only a quote that the
 * bracket follows ends it, so quotes that were typed bare stay part of the value.
 */
static const char *cut_value(char *value, uint32_t closing_quote)
{
    char *end = value;

    for (const char *at = value; *at && *at != '\n';) {
        uint32_t code = utf8_next(&at);

        if (code == closing_quote && *word_skip_separators(at) == ']') {
            at = word_skip_separators(at);
            *end = '\0';
            return at + 1;
        }
        if (code == '\\' && (*at == '"' || *at == '\\'))
            code = utf8_next(&at);
        end += utf8_encode(code, end);
    }
    return NULL;
}

bool reader_read_tag(struct reader *reader)
{
    const char *name = word_skip_separators(reader->at + 1);
    const char *name_end = name;

    if (history_length(&reader->record.history) || reader->result_was_last)
        return reader_fail(reader, RECORD_LATE_TAG, "", "");
    while (record_is_tag_character(*name_end))
        name_end++;

    const char *value = word_skip_separators(name_end);
    const uint32_t quote = utf8_next(&value);
    if (name_end == name || (quote != '"' && quote != U'“'))
        return reader_fail(reader, RECORD_BAD_TAG, "", "");
    reader->text[name_end - reader->text] = '\0';
    reader->at = cut_value(reader->text + (value - reader->text), quote == '"' ? '"' : U'”');
    if (!reader->at)
        return reader_fail(reader, RECORD_BAD_TAG, "", "");
    return take_tag(reader, name, value);
}

/* "*" claims nothing, so it contradicts nothing. */
bool reader_claim_result(struct reader *reader, const char *result)
{
    if (strcmp(result, "*") == 0)
        return true;
    if (reader->result && strcmp(reader->result, result) != 0)
        return reader_fail(reader, RECORD_WRONG_RESULT, result, reader->result);
    reader->result = result;
    reader->result_line = reader->line;
    return true;
}

static void declare_result(struct reader *reader)
{
    for (enum side winner = SIDE_FIRST; winner <= SIDE_NONE; winner++) {
        const struct outcome outcome = {reader->termination, winner};

        if (strcmp(reader->result, record_result_text(outcome)) == 0)
            history_declare(&reader->record.history, outcome);
    }
}

static enum ending likely_ending(const char *result)
{
    return strchr(result, '/') ? ENDING_AGREEMENT : ENDING_RESIGNATION;
}

bool reader_settle_result(struct reader *reader)
{
    if (reader->result && reader->result_was_last && reader->termination == ENDING_NONE &&
        history_outcome(&reader->record.history).ending == ENDING_NONE) {
        /* People end a typed game so. In a tag alone, the result more likely means lost moves. */
        reader->termination = likely_ending(reader->result);
        reader->line = reader->result_line;
        reader_fail(reader, RECORD_ENDING_ASSUMED, reader->result,
                    game_ending_name(reader->termination));
    }
    if (reader->result)
        declare_result(reader);

    const struct outcome outcome = history_outcome(&reader->record.history);
    if (reader->termination != ENDING_NONE && reader->termination != outcome.ending) {
        reader->line = reader->termination_line;
        return reader_fail(reader, RECORD_WRONG_TERMINATION, game_ending_name(reader->termination),
                           "");
    }
    if (!reader->result || strcmp(reader->result, record_result_text(outcome)) == 0)
        return true;
    reader->line = reader->result_line;
    if (outcome.ending != ENDING_NONE)
        return reader_fail(reader, RECORD_WRONG_RESULT, reader->result,
                           record_result_text(outcome));
    return reader_fail(reader, RECORD_UNEXPLAINED_RESULT, reader->result,
                       game_ending_name(likely_ending(reader->result)));
}
