/*
 * Tells the moves from the prose round them. It finds where the moves lie, keeps the lines above
 * and below them as comments, and remarks on any word there that may have been meant as a move.
 */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

enum {
    CONVINCING_RUN = 3, /* rows 1, 3 and 5 count single moves; 1 and 3 may have lost row 2 */
};

static struct token next_past_comments(struct scanner *scanner)
{
    struct token token = scan_next(scanner);

    while (token.kind == TOKEN_COMMENT)
        token = scan_next(scanner);
    return token;
}

static bool is_bare_one(const struct token *token)
{
    const char *plain = token->word.plain;

    return token->kind == TOKEN_MOVE && strcmp(plain + strspn(plain, "0"), "1") == 0;
}

enum opening {
    OPENING_NONE,
    OPENING_DOUBTFUL, /* "1. Runde" or "1 12 2026": the moves only if nothing better follows */
    OPENING_SURE,
};

static bool gives_start(const struct token *token)
{
    const char *name = token->name.start;

    return token->kind == TOKEN_TAG && record_names_start(word_take(&name).plain);
}

/* Only from a position can a game open with a reply, "1...". */
static enum opening judge_opening(const struct token *token, struct scanner rest, bool has_start)
{
    const bool is_one = token->kind == TOKEN_NUMBER && token->number == 1;

    if (!token->opens_row || !(is_one || is_bare_one(token)))
        return OPENING_NONE;

    const struct token move = next_past_comments(&rest);
    const bool is_reply = move.follows_dots || token->has_dots;
    if ((is_reply && !has_start) || (!is_one && move.opens_row))
        return OPENING_NONE;
    if (move.kind != TOKEN_MOVE)
        return move.kind == TOKEN_PROSE ? OPENING_DOUBTFUL : OPENING_NONE;

    const struct token next = scan_next(&rest);
    return is_one || next.kind != TOKEN_PROSE || next.opens_row ? OPENING_SURE : OPENING_DOUBTFUL;
}

static bool find_move_one(struct scanner scanner, bool has_start, struct scanner *found)
{
    enum opening best = OPENING_NONE;

    while (best != OPENING_SURE) {
        const struct scanner before = scanner;
        const struct token token = scan_next(&scanner);
        const enum opening opening = judge_opening(&token, scanner, has_start);

        if (token.kind == TOKEN_END)
            break;
        has_start |= gives_start(&token);
        if (opening > best) {
            best = opening;
            *found = before;
            found->rows_are_numbered = is_bare_one(&token);
        }
    }
    return best != OPENING_NONE;
}

/* Steps over a first line such as "- 25 December -", if the next is not set off in the same way. */
static struct scanner skip_ornate_title(struct scanner start)
{
    struct scanner scanner = start;
    struct token token = scan_next(&scanner);
    const char *title = word_skip_separators(token.line_start);

    if (title == token.text.start)
        return start;
    for (const size_t line = token.line; token.kind != TOKEN_PROSE; token = scan_next(&scanner))
        if (token.kind == TOKEN_END || token.line != line)
            return start;

    const struct token next = scan_next(&(struct scanner){.at = scanner.at});
    const bool is_same = next.line_start && *word_skip_separators(next.line_start) == *title;
    return next.kind == TOKEN_END || is_same || token.line != scanner.line ? start : scanner;
}

static struct scanner find_first_word(struct scanner scanner)
{
    for (;;) {
        const struct scanner before = scanner;
        const enum token_kind kind = scan_next(&scanner).kind;

        if (kind != TOKEN_TAG && kind != TOKEN_COMMENT && kind != TOKEN_PROSE)
            return before;
    }
}

/* "2.oops" is a mistyped move, where "25.12.2026" is a date. */
static bool is_numbered_typo(const struct token *token)
{
    const char *rest = word_after_number(token->word.plain, NULL);

    return token->kind == TOKEN_PROSE && rest && ascii_is_letter(*rest);
}

/*
 * Finds the first and last moves, and returns whether any move has a number. The numbers count
 * single moves if the first few do, or if every move has its own.
 */
static bool survey_moves(struct outline *outline)
{
    struct scanner scanner = outline->moves;
    size_t moves = 0;
    size_t numbers = 0;
    size_t run = 0;     /* the numbers from the first that count plies */
    size_t pending = 0; /* a number that no move has followed yet */
    size_t convincing = CONVINCING_RUN;

    for (struct token token; (token = scan_next(&scanner)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER) {
            pending = token.follows_dots ? SIZE_MAX : token.number;
            if (moves == 0 && token.has_dots)
                convincing = CONVINCING_RUN + 1; /* after "1...", 2 is next either way */
        } else if (token.kind == TOKEN_MOVE || is_numbered_typo(&token)) {
            if (moves++ == 0)
                outline->first_move = token.word;
            outline->last_move = token.text.start;
            run += run == numbers && pending == moves;
            numbers += pending != 0;
            pending = 0;
        }
    }
    outline->counts_plies = run >= convincing || (run > 1 && numbers == moves);
    return numbers > 0;
}

/*
 * Finds the move that follows dots or, where the rows hold two moves, a row or a cell that lacks
 * one. Returns NULL if there is none.
 */
static const char *find_gap(struct scanner scanner)
{
    const char *after_short_row = NULL;
    size_t usual_blanks = 0;
    size_t in_row = 0;
    size_t widest = 0;

    for (struct token move; (move = scan_next(&scanner)).kind != TOKEN_END;) {
        if (move.kind != TOKEN_MOVE)
            continue;
        if (widest == 0)
            usual_blanks = move.blanks;
        else if (move.follows_dots)
            return move.text.start;
        if (move.opens_row && !after_short_row && (in_row == 1 || move.blanks > usual_blanks))
            after_short_row = move.text.start;
        in_row = move.opens_row ? 1 : in_row + 1;
        widest = in_row > widest ? in_row : widest;
    }
    return widest == 2 ? after_short_row : NULL;
}

struct outline reader_outline(const char *text, bool has_start)
{
    const struct scanner start = {.at = text, .line = 1};
    struct outline outline = {.last_move = NULL};

    outline.has_move_one = find_move_one(start, has_start, &outline.moves);
    if (!outline.has_move_one)
        outline.moves = find_first_word(skip_ornate_title(start));
    outline.moves.follows_move = false; /* even if the heading ends in a word like a move */
    if (!survey_moves(&outline))
        outline.after_gap = find_gap(outline.moves);
    return outline;
}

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

/* Mistyped moves in digits: "533", and "1552" with its space lost; but not "3" or "2026". */
static bool is_typo_in_digits(const char *plain)
{
    const size_t length = strlen(plain);

    return ascii_is_digit(plain[0]) && length >= 2 &&
           (length <= 3 ? word_is_shaped_like_a_move(plain) : strspn(plain, "123456789") == length);
}

/* Mistyped moves in compass points: "C/NX" and "NESW". */
static bool is_typo_in_compass_points(const char *plain)
{
    const size_t length = strlen(plain);

    return length >= 2 && length <= 5 && (strchr(plain, '/') || strspn(plain, "nsewc-") == length);
}

/* Mistyped cells: "e55", "eS" and "5e"; but not "at". */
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

/* Digits and compass points are common in prose, so they count only in a game written that way. */
static bool is_typo(const struct reader *reader, const struct word *word)
{
    const char *model = reader->outline.first_move.plain;

    return is_typo_in_cells(word) || (ascii_is_digit(model[0]) && is_typo_in_digits(word->plain)) ||
           (strchr(model, '/') && is_typo_in_compass_points(word->plain));
}

/* Whether a word is as short as a move, or is like "elO" for e10. X and O are column headings. */
static bool is_short_word(const char *plain)
{
    const size_t length = strlen(plain);

    if (length == 3)
        return strchr("il", plain[1]) && plain[2] == 'o';
    return length < 3 && *plain != '~' && strcmp(plain, "x") != 0 && strcmp(plain, "o") != 0;
}

/* A line of one or two short words is more like a row of moves than a sentence. */
static bool is_row_of_short_words(struct span line)
{
    struct word word;

    for (size_t count = 1; next_word(&line, &word); count++)
        if (count > 2 || !is_short_word(word.plain))
            return false;
    return true;
}

/* Finds a word that may be a move, a mistyped one, or the result of the moves above it. */
static bool find_possible_move(const struct reader *reader, struct span line, struct word *word)
{
    const bool is_below = history_length(&reader->record.history) > 0;
    const bool is_row = is_row_of_short_words(line);

    for (bool is_first = true; next_word(&line, word); is_first = false)
        if (is_row || is_move(reader, word->plain) || is_typo(reader, word) ||
            (is_first && notation_of(NULL, word->plain).game) ||
            (is_below && word_result(word->plain)))
            return true;
    return false;
}

/* Finds a line like "Moves: e5 f5". Its first word does not count, nor moves in quotes or brackets.
 */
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

    if (find_possible_move(reader, line, &doubt))
        reader_fail(reader, remark, doubt.written, "");
    return reader_keep_note(reader, NOTE_LINE, line);
}

/* With no move 1 to show where the moves begin, a title may have swallowed the first of them. */
static bool read_title(struct reader *reader, const struct token *first, struct span line)
{
    const struct token next = scan_next(&(struct scanner){.at = line.end});
    const bool is_alone = next.kind == TOKEN_END;
    struct word doubt;

    if (is_mostly_moves(reader, line, is_alone ? 1 : 2) ||
        (next.number > 1 && find_possible_move(reader, line, &doubt)))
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
    if (!outline->last_move || !first->line_start || find_possible_move(reader, line, &doubt))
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
