#include "core/record/scan.h"

#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "core/record/internal.h"

static bool ends_line(const char *text)
{
    text = word_skip_separators(text);
    return *text == '\n' || *text == '\0';
}

/* Steps over a code fence, with the name of a language if one closes the line. */
static const char *skip_fence(const char *text)
{
    const char *name = text + strspn(text, "`~");
    const char *end = name;

    while (name - text >= 3 && ascii_is_letter(*end))
        end++;
    return end > name && ends_line(end) ? end : name;
}

/* An asterisk on its own is a result, unless it is a bullet. */
static bool is_open_result(const struct scanner *scanner)
{
    const char *next = scanner->at + 1;

    return *scanner->at == '*' && (scanner->is_within_row || ends_line(next)) &&
           word_character(&next) & (CHARACTER_SPACE | CHARACTER_COMMA | CHARACTER_STOP);
}

/* The signs that open a line of prose whatever follows, as in "# 12" and "-- 12 --". */
static bool is_banner(const char *text)
{
    return strchr("#=~/", text[0]) || (strchr("-+", text[0]) && text[1] == text[0]);
}

/* Steps up to the next token, and notes in it what was passed. Returns whether a banner was. */
static bool skip_layout(struct scanner *scanner, struct token *token)
{
    const char *line_start = scanner->at;
    bool has_banner = false;
    size_t commas = !scanner->is_within_line; /* a line starts a cell, as a comma does */

    while (!is_open_result(scanner)) {
        const char *at = scanner->at;
        const char *next = at;
        const enum character kind = word_character(&next);

        if (*at == '\n') {
            scanner->line++;
            scanner->is_within_line = scanner->is_within_row = has_banner = false;
            line_start = next;
            commas = 1;
            token->blanks = 0;
            token->semicolon = NULL;
        } else if (*at == '%' && at == line_start && !scanner->is_within_line) {
            next += strcspn(next, "\n"); /* PGN's escape: the line is for some other program */
        } else if (kind & (CHARACTER_STOP | CHARACTER_OTHER)) {
            break;
        } else if (*at == '*') {
            next += strspn(next, "*");
        } else if (*at == '`' || *at == '~') {
            next = skip_fence(at);
        }
        has_banner |= !scanner->is_within_line && is_banner(at);
        if (*at == ';')
            token->semicolon = at;
        token->follows_comma |= kind == CHARACTER_COMMA;
        token->follows_dots |= kind == CHARACTER_DOT;
        token->blanks += kind == CHARACTER_COMMA ? commas++ > 0 : kind == CHARACTER_DASH;
        scanner->at = next;
    }
    token->line_start = scanner->is_within_line ? NULL : line_start;
    return has_banner;
}

/* Each of these sets the token's kind, and returns its end. */

static const char *scan_prose(const char *text, struct token *token)
{
    token->kind = TOKEN_PROSE;
    if (!*token->word.written)
        token->word = word_take(&(const char *){text});
    return text + strcspn(text, "\n");
}

static const char *scan_broken(const char *text, struct token *token, enum record_fault fault)
{
    token->kind = TOKEN_BROKEN;
    token->fault = fault;
    return text + strlen(text);
}

/* Only a quote that the bracket follows ends a value, so quotes typed bare stay part of it. */
static const char *scan_tag(const char *text, struct token *token)
{
    const char *at = token->name.start = word_skip_separators(text + 1);

    while (record_is_tag_character(*at))
        at++;
    token->name.end = at;
    at = word_skip_separators(at);

    const uint32_t quote = utf8_next(&at);
    if (token->name.end == token->name.start || (quote != '"' && quote != U'“'))
        return scan_prose(text, token);
    for (token->value.start = at; *at && *at != '\n';) {
        token->value.end = at;

        const uint32_t code = utf8_next(&at);
        if (code == (quote == '"' ? '"' : U'”') && *word_skip_separators(at) == ']') {
            token->kind = TOKEN_TAG;
            return word_skip_separators(at) + 1;
        }
        at += code == '\\' && (*at == '"' || *at == '\\');
    }
    return scan_prose(text, token);
}

static const char *scan_comment(const char *text, struct token *token)
{
    const char *end = strchr(text, '}');

    token->kind = TOKEN_COMMENT;
    return end ? end + 1 : scan_broken(text, token, RECORD_OPEN_COMMENT);
}

static const char *scan_variation(const char *text, struct token *token)
{
    size_t depth = 0;

    token->kind = TOKEN_VARIATION;
    for (const char *at = text; at && *at; at = *at == '{' ? strchr(at, '}') : at + 1) {
        if (*at == '(' && ++depth > RECORD_MOST_DEPTH)
            return scan_broken(text, token, RECORD_DEEP_VARIATION);
        if (*at == ')' && --depth == 0)
            return at + 1;
    }
    return scan_broken(text, token, RECORD_OPEN_VARIATION);
}

/* PGN's $1 to $6 are the marks. Its other numbers judge the position, and are not kept. */
static const char *scan_glyph(const char *text, struct token *token)
{
    static const char marks[][RECORD_MARK_SIZE] = {"!", "?", "!!", "??", "!?", "?!"};
    const size_t digits = strspn(text + 1, ASCII_DIGITS);

    if (digits == 0)
        return scan_prose(text, token);
    token->kind = TOKEN_MARK;
    if (digits == 1 && text[1] >= '1' && text[1] <= '6')
        memcpy(token->word.mark, marks[text[1] - '1'], RECORD_MARK_SIZE);
    return text + 1 + digits;
}

/* Takes only the number, of a word such as "2.e5". */
static const char *scan_number(const char *text, const char *word_end, struct token *token)
{
    const char *rest = word_after_number(token->word.plain, &token->number);
    const char *end = word_skip(text + strspn(text, ASCII_DIGITS), CHARACTER_INVISIBLE);
    const bool is_alone = !rest || !*rest;

    token->kind = TOKEN_NUMBER;
    if (!is_alone)
        token->word.plain[rest - token->word.plain] = '\0';
    token->has_dots = strstr(token->word.plain, "..") != NULL;
    if (is_alone)
        return word_end;
    word_copy(token->word.written, token->word.plain);
    return word_skip(end + (*end == ')' || *end == ':'), CHARACTER_DOT);
}

static bool is_like_a_move(const char *plain)
{
    return word_is_shaped_like_a_move(plain) || notation_of(NULL, plain).game;
}

/* A move number opens "2." and "2.e5", but not "2.Runde" or the date "2.5.26". */
static bool opens_with_number(const char *plain)
{
    const char *rest = word_after_number(plain, NULL);
    const char *after_second = rest ? word_after_number(rest, NULL) : NULL;

    if (!rest || (after_second && *after_second))
        return false;
    return !*rest || word_result(rest) || is_like_a_move(rest);
}

static const char *scan_word(const struct scanner *scanner, struct token *token)
{
    const char *end = scanner->at;
    const struct word word = token->word = word_take(&end);
    const bool is_mark = !*word.plain && (scanner->follows_move || !token->opens_row);
    const bool is_row_number = *word.plain && scanner->rows_are_numbered && token->opens_row &&
                               word.plain[strspn(word.plain, ASCII_DIGITS)] == '\0';

    if (is_mark || word_result(word.plain)) {
        token->kind = is_mark ? TOKEN_MARK : TOKEN_RESULT;
        return end;
    }
    if (is_row_number || opens_with_number(word.plain))
        return scan_number(scanner->at, end, token);
    if (!is_like_a_move(word.plain))
        return scan_prose(scanner->at, token);
    token->kind = TOKEN_MOVE;
    word_as_move(word.plain, token->word.plain);
    return end;
}

static const char *scan_token(const struct scanner *scanner, struct token *token)
{
    const char *text = scanner->at;

    switch (*text) {
    case '\0': return text;
    case '[': return scan_tag(text, token);
    case '{': return scan_comment(text, token);
    case '(': return scanner->follows_move ? scan_variation(text, token) : scan_prose(text, token);
    case '$': return scanner->follows_move ? scan_glyph(text, token) : scan_prose(text, token);
    default: return scan_word(scanner, token);
    }
}

struct token scan_next(struct scanner *scanner)
{
    struct token token = {.kind = TOKEN_END};
    const bool has_banner = skip_layout(scanner, &token);

    token.line = scanner->line;
    token.opens_row = !scanner->is_within_row;
    token.text.start = scanner->at;
    token.text.end =
        has_banner && *scanner->at ? scan_prose(scanner->at, &token) : scan_token(scanner, &token);

    for (; scanner->at < token.text.end; scanner->at++)
        scanner->line += *scanner->at == '\n';
    scanner->is_within_line = true;
    scanner->is_within_row |= token.kind != TOKEN_TAG && token.kind != TOKEN_COMMENT;
    if (token.kind == TOKEN_MOVE || token.kind == TOKEN_PROSE)
        scanner->follows_move = token.kind == TOKEN_MOVE;
    return token;
}
