/* Reads the tags, and applies what they say: the game, its start, its players and its result. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

void reader_set_game(struct reader *reader, const struct game *game)
{
    if (reader->game != game)
        history_init(&reader->record.history, game);
    reader->game = game;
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
    return reader_stored(reader, record_add_tag(&reader->record, name, value, reader->line));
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

/* Makes a string of a tag's name or value, without its escapes, by writing over the text. */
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

/* Tells a mistyped position from a title with slashes in it, such as a date or "//////". */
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
    return reader_stored(reader, is_kept);
}

/*
 * A Position tag that holds no position is an error, unless it has no slash, or may be an unknown
 * tag that the first release kept: in Format 1, or in Format 2 after the real one.
 */
static bool check_bad_position(struct reader *reader, const struct record_note *tag, bool has_start)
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
            if (record_names_start(tag->name) && !check_bad_position(reader, tag, has_start))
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

static enum ending likely_ending(const char *result)
{
    return strchr(result, '/') ? ENDING_AGREEMENT : ENDING_RESIGNATION;
}

/*
 * A result typed after the moves, or a Termination in free words, says that the game did end there.
 * In a tag alone, a result more likely means lost moves.
 */
static void assume_ending(struct reader *reader)
{
    const char *words = reader->termination_words;

    if (reader->result && words && ascii_same(words, "Time forfeit") &&
        likely_ending(reader->result) != ENDING_AGREEMENT) {
        reader->termination = ENDING_TIME;
    } else if (reader->result && (reader->result_was_last || words)) {
        reader->termination = likely_ending(reader->result);
        reader->line = reader->result_line;
        if (reader->error->fault != RECORD_SEMICOLON) /* which may have changed the moves */
            reader_fail(reader, RECORD_ENDING_ASSUMED, reader->result,
                        game_ending_name(reader->termination));
    } else if (words) {
        reader->line = reader->termination_line;
        reader_fail(reader, RECORD_ENDING_IGNORED, words, "");
    }
}

static void declare_result(struct reader *reader)
{
    for (enum side winner = SIDE_FIRST; winner <= SIDE_NONE; winner++) {
        const struct outcome outcome = {reader->termination, winner};

        if (strcmp(reader->result, record_result_text(outcome)) == 0)
            history_declare(&reader->record.history, outcome);
    }
}

bool reader_settle_result(struct reader *reader)
{
    if (reader->termination == ENDING_NONE &&
        history_outcome(&reader->record.history).ending == ENDING_NONE)
        assume_ending(reader);
    if (reader->result)
        declare_result(reader);
    if (reader->termination_words &&
        !record_keep_ending_words(&reader->record, reader->termination_words))
        return reader_fail(reader, RECORD_NO_MEMORY, "", "");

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
