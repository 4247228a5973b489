/* Keeps the lines above and below a record's moves as comments, and looks in them for moves. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

/* Takes a line's next word, without any move number. Returns false if there is none. */
static bool next_word(struct span *line, struct word *word)
{
    while (line->start < line->end) {
        const char *next = line->start;

        if (word_character(&next) != CHARACTER_OTHER) {
            line->start = next;
            continue;
        }

        const struct word whole = *word = word_take(&line->start);
        const char *rest = word_after_number(whole.plain, NULL);

        if (!word_result(whole.plain))
            word_as_move(rest ? rest : whole.plain, word->plain);
        if (*word->plain)
            return true;
    }
    return false;
}

/* Whether the word has the shape of this record's moves; if it has none, of any game's. */
static bool is_move(const struct reader *reader, const char *plain)
{
    const struct notation notation = notation_of(NULL, reader->outline.first_move.plain);
    game_move move = 0;

    if (!notation.game)
        return notation_of(reader->game, plain).game != NULL;
    return notation.parse(plain, &move) != REFUSAL_NOT_A_MOVE;
}

/* "533", and "1552" with its space lost; but not "3" or "2026". */
static bool is_typo_in_digits(const char *plain)
{
    const size_t length = strlen(plain);

    return ascii_is_digit(plain[0]) && length >= 2 &&
           (length <= 3 ? word_is_shaped_like_a_move(plain) : strspn(plain, "123456789") == length);
}

/* "C/NX" and "NESW". */
static bool is_typo_in_compass_points(const char *plain)
{
    const size_t length = strlen(plain);

    return length >= 2 && length <= 5 && (strchr(plain, '/') || strspn(plain, "nsewc-") == length);
}

/* "e55", "eS" and "5e"; but not "at". */
static bool is_typo_in_cells(const struct word *word)
{
    const char *plain = word->plain;

    if (ascii_is_digit(plain[0]))
        return strlen(plain) <= 3 && ascii_is_letter(plain[strlen(plain) - 1]) &&
               word_is_shaped_like_a_move(plain);

    const bool has_stray_capital =
        word->written[0] == plain[0] && ascii_is_letter(plain[1]) && word->written[1] != plain[1];
    return ascii_is_letter(plain[0]) &&
           (ascii_is_digit(plain[1]) || has_stray_capital || word_is_shaped_like_a_move(plain));
}

/* Digits and compass points are common in prose, so they count only above or below their like. */
static bool is_typo(const struct reader *reader, const struct word *word)
{
    const char *model = reader->outline.first_move.plain;

    return is_typo_in_cells(word) || (ascii_is_digit(model[0]) && is_typo_in_digits(word->plain)) ||
           (strchr(model, '/') && is_typo_in_compass_points(word->plain));
}

/* As short as a move, with "lO" for 10 too. X and O head a table's columns. */
static bool is_scrap(const char *plain)
{
    const size_t length = strlen(plain);

    if (length == 3)
        return strchr("il", plain[1]) && plain[2] == 'o';
    return length < 3 && *plain != '~' && strcmp(plain, "x") != 0 && strcmp(plain, "o") != 0;
}

/* A line of one or two scraps is more like a row of moves than a sentence. */
static bool is_row_of_scraps(struct span line)
{
    struct word word;

    for (size_t count = 1; next_word(&line, &word); count++)
        if (count > 2 || !is_scrap(word.plain))
            return false;
    return true;
}

/* Finds a word that may be a move, a mistyped one, or the result of the moves above it. */
static bool find_doubt(const struct reader *reader, struct span line, struct word *word)
{
    const bool is_below = history_length(&reader->record.history) > 0;
    const bool is_row = is_row_of_scraps(line);

    for (bool is_first = true; next_word(&line, word); is_first = false)
        if (is_row || is_move(reader, word->plain) || is_typo(reader, word) ||
            (is_first && notation_of(NULL, word->plain).game) ||
            (is_below && word_result(word->plain)))
            return true;
    return false;
}

/* As in "Moves: e5 f5". The first word is left out, and so are moves in quotes or brackets. */
static bool is_mostly_moves(const struct reader *reader, struct span line, size_t least)
{
    struct word word;
    size_t moves = 0;
    size_t others = 0;

    word_take(&line.start);
    for (const char *last = line.start; next_word(&line, &word); last = line.start) {
        const char *start = word_skip_separators(last);
        const bool stands_free = ascii_is_letter(*start) || ascii_is_digit(*start);

        if (stands_free && is_move(reader, word.plain))
            moves++;
        else
            others++;
    }
    return moves >= least && moves > others;
}

static struct span line_of(const struct token *first, const char *end)
{
    const char *start = first->line_start ? first->line_start : first->text.start;

    while (*(start = word_skip_separators(start)) == '>')
        start++;
    return (struct span){start, end};
}

static bool keep_line(struct reader *reader, struct span line, enum record_fault remark)
{
    struct word doubt;

    if (find_doubt(reader, line, &doubt))
        reader_fail(reader, remark, doubt.written, "");
    return record_add_note(&reader->record, NOTE_LINE, line.start,
                           (size_t)(line.end - line.start)) ||
           reader_fail(reader, RECORD_NO_MEMORY, "", "");
}

/* With no move 1 to show where the moves begin, a title may have swallowed the first of them. */
static bool read_title(struct reader *reader, const struct token *first, struct span line)
{
    const struct token next = scan_next(&(struct scanner){.at = line.end});
    const bool is_alone = next.kind == TOKEN_END;
    struct word doubt;

    if (is_mostly_moves(reader, line, is_alone ? 1 : 2) ||
        (next.number > 1 && find_doubt(reader, line, &doubt)))
        return reader_fail(reader, RECORD_TITLE_OR_MOVES, first->word.written, "");
    return is_alone ? reader_read_move(reader, first)
                    : keep_line(reader, line, RECORD_TITLE_HAS_MOVE);
}

static const char *skip_rest_of_line(struct scanner *scanner, const char *limit)
{
    for (struct scanner ahead = *scanner; ahead.at < limit && !scan_next(&ahead).line_start;)
        *scanner = ahead;
    return scanner->at;
}

bool reader_read_heading(struct reader *reader, const struct token *first)
{
    const struct outline *outline = &reader->outline;
    const struct span line = line_of(first, skip_rest_of_line(&reader->scanner, outline->moves.at));
    const bool is_first = reader->record.comments.count == 0 && reader->record.tags.count == 0 &&
                          reader->tags_seen == 0;
    struct word doubt;

    if (*first->text.start == '[' && (!outline->has_move_one || reader_is_broken_tag(first)))
        return reader_fail(reader, RECORD_BAD_TAG, "", "");
    if (outline->has_move_one)
        return keep_line(reader, line, RECORD_TITLE_HAS_MOVE);
    if (is_first)
        return read_title(reader, first, line);
    if (!outline->last_move || !first->line_start || find_doubt(reader, line, &doubt))
        return reader_read_move(reader, first);
    return keep_line(reader, line, RECORD_TITLE_HAS_MOVE);
}

/* Steps to a move 1 that only prose comes before, so that a second game is refused as that. */
static bool skip_second_heading(struct reader *reader)
{
    for (struct scanner ahead = reader->scanner;;) {
        const struct scanner before = ahead;
        const struct token token = scan_next(&ahead);

        if (token.number == 1 && reader_has_move_after(reader, &token)) {
            reader->scanner = before;
            return true;
        }
        if (token.kind != TOKEN_PROSE)
            return false;
    }
}

bool reader_read_prose(struct reader *reader, const struct token *prose)
{
    const size_t plies = history_length(&reader->record.history);
    const bool is_below = plies > 0 && prose->text.start > reader->outline.last_move;
    const bool is_closing = is_below && prose->line_start;

    if (*prose->text.start == '[' && (!is_closing || reader_is_broken_tag(prose)))
        return reader_fail(reader, plies ? RECORD_LATE_TAG : RECORD_BAD_TAG, "", "");
    if (is_closing)
        return keep_line(reader, line_of(prose, prose->text.end), RECORD_COMMENT_HAS_MOVE);
    return (plies > 1 && prose->line_start && skip_second_heading(reader)) ||
           reader_read_move(reader, prose);
}
