/*
 * Reads a record: a first pass finds the moves, and a second reads the headings and then the rest.
 * Nothing that could be a move is passed over in silence.
 */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "core/record/reader.h"

/* A move keeps the first mark that it is given. */
static bool keep_mark(struct reader *reader, const char *mark)
{
    const size_t ply = history_length(&reader->record.history);

    return !*mark || ply == 0 || record_mark(&reader->record, ply) ||
           reader_stored(reader, record_set_mark(&reader->record, ply, mark));
}

static bool read_token(struct reader *reader, const struct token *token)
{
    const struct span text = token->text;

    switch (token->kind) {
    case TOKEN_BROKEN: return reader_fail(reader, token->fault, "", "");
    case TOKEN_TAG: return reader_read_tag(reader, token);
    case TOKEN_COMMENT:
        return reader_keep_note(reader, NOTE_COMMENT, (struct span){text.start + 1, text.end - 1});
    case TOKEN_VARIATION: return reader_keep_note(reader, NOTE_VARIATION, text);
    case TOKEN_NUMBER: return reader_settle_start(reader) && reader_check_number(reader, token);
    case TOKEN_MOVE: return reader_read_move(reader, token) && keep_mark(reader, token->word.mark);
    case TOKEN_MARK: return keep_mark(reader, token->word.mark);
    case TOKEN_RESULT:
        reader->result_was_last = true;
        return reader_claim_result(reader, word_result(token->word.plain));
    case TOKEN_PROSE: return reader_read_prose(reader, token);
    case TOKEN_END: break;
    }
    return true;
}

static bool read_above_moves(struct reader *reader)
{
    while (reader->scanner.at < reader->outline.moves.at) {
        const struct token token = scan_next(&reader->scanner);
        const bool is_bracketed = token.kind == TOKEN_TAG || token.kind == TOKEN_COMMENT;

        reader->line = token.line;
        if (!(is_bracketed ? read_token(reader, &token) : reader_read_heading(reader, &token)))
            return false;
    }
    return true;
}

/*
 * In PGN a semicolon begins a comment, where here it only parts moves. That is worth a remark if
 * the moves are numbered as in PGN, and not in a column or as in "1. e5 f5; 2. e6".
 */
static void heed_semicolon(struct reader *reader, const struct token *token, enum token_kind last)
{
    if (token->kind == TOKEN_MOVE && last == TOKEN_NUMBER)
        reader->looks_like_pgn = !token->follows_comma;
    if (!token->semicolon || !reader->looks_like_pgn)
        return;
    if (token->kind == TOKEN_MOVE ||
        (token->kind == TOKEN_NUMBER && strchr(" \n", token->semicolon[-1])))
        reader_fail(reader, RECORD_SEMICOLON, token->word.written, "");
}

static bool read_from_moves(struct reader *reader)
{
    enum token_kind last = TOKEN_END;

    reader->scanner = reader->outline.moves;
    for (struct token token; (token = scan_next(&reader->scanner)).kind != TOKEN_END;) {
        reader->line = token.line;
        heed_semicolon(reader, &token, last);
        last = token.kind;
        if (!read_token(reader, &token))
            return false;
    }
    return true;
}

static bool read_all(struct reader *reader)
{
    if (!reader_take_position_line(reader))
        return false;
    reader->outline = reader_outline(reader->text, record_tag(&reader->record, "Position") != NULL);
    reader->scanner = (struct scanner){.at = reader->text, .line = 1};
    if (!read_above_moves(reader) || !read_from_moves(reader) || !reader_settle_start(reader))
        return false;
    reader->line = 0;
    if (!reader_settle_game(reader))
        return reader_fail(reader, RECORD_WHICH_GAME, "", "");
    return reader_name_players(reader) && reader_settle_result(reader);
}

/* On success the reader holds a record, which is the caller's. */
static bool read_bytes(struct reader *reader, const void *bytes, size_t size)
{
    *reader->error = (struct record_error){.fault = RECORD_OK};
    if (size > RECORD_MOST_BYTES)
        return reader_fail(reader, RECORD_TOO_LARGE, "", "");
    reader->text = utf8_decode_text(bytes, size, &reader->line);
    if (!reader->text || reader->line) {
        free(reader->text);
        return reader_fail(reader, reader->line ? RECORD_NOT_TEXT : RECORD_NO_MEMORY, "", "");
    }

    record_init(&reader->record, reader->game ? reader->game : game_at(0));
    const bool is_read = read_all(reader);
    if (!is_read)
        record_free(&reader->record);
    free(reader->text);
    return is_read;
}

/* The first release kept a Position tag but played from the empty board, and saved such games. */
static bool may_be_an_old_save(const struct reader *reader)
{
    const struct record *record = &reader->record;

    return reader->has_result_tag &&
           (history_length(&record->history) || history_is_declared(&record->history) ||
            record_tag(record, "Undone"));
}

/* Reads a file of Format 1 again, from its position. If that fails, a good first reading stands. */
static bool read_from_position(struct reader *old, bool was_read, const struct game *game,
                               const void *bytes, size_t size)
{
    struct record_error error;
    struct reader reader = {.game = game, .error = &error, .heeds_old_position = true};
    const bool is_read = !(was_read && may_be_an_old_save(old)) && read_bytes(&reader, bytes, size);

    if (was_read && !is_read) {
        old->line = old->ignored_position_line;
        reader_fail(old, RECORD_POSITION_IGNORED, "", "");
        return true;
    }
    record_free(&old->record);
    old->record = reader.record;
    *old->error = error;
    return is_read;
}

bool record_read(struct record *record, const struct game *game, const void *bytes, size_t size,
                 struct record_error *error)
{
    struct reader reader = {.game = game, .error = error};
    bool is_read = read_bytes(&reader, bytes, size);

    if (reader.ignored_position_line)
        is_read = read_from_position(&reader, is_read, game, bytes, size);
    if (is_read)
        *record = reader.record;
    return is_read;
}
