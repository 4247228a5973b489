#include "core/record/outline.h"

#include <string.h>

#include "base/ascii.h"
#include "core/record/internal.h"

enum {
    CONVINCING_RUN = 3, /* 1 and 3 may have lost the row between them; 1, 3 and 5 have not */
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
    const bool is_reply = move.follows_dots || strstr(token->word.plain, "..");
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
 * Returns whether any move has a number. The numbers count plies if the first of them do: either
 * several, or one for every move.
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
            if (moves == 0 && strstr(token.word.plain, ".."))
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

struct outline outline_of(const char *text, bool has_start)
{
    const struct scanner start = {.at = text, .line = 1};
    struct outline outline = {.last_move = NULL};

    outline.has_move_one = find_move_one(start, has_start, &outline.moves);
    if (!outline.has_move_one)
        outline.moves = find_first_word(skip_ornate_title(start));
    outline.moves.follows_move = false; /* whatever the heading holds */
    if (!survey_moves(&outline))
        outline.after_gap = find_gap(outline.moves);
    return outline;
}
