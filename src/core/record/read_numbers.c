/* Checks a record's move numbers, which are all that shows a lost move or a second game. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

static size_t number_due(const struct reader *reader)
{
    const struct history *history = &reader->record.history;
    const size_t ply = history_length(history);

    return reader->outline.counts_plies ? ply + 1 : record_turn_number(history, ply);
}

static bool is_reply_due(const struct reader *reader)
{
    return history_turn(&reader->record.history) == SIDE_SECOND;
}

static bool opens_next_row(const struct reader *reader, const struct token *number)
{
    const bool may_be_last_move =
        !number->opens_row && !reader->has_empty_row && !reader_has_move_after(reader, number);

    return number->number == reader->last_number + 1 && !may_be_last_move;
}

static struct word digits_of(const struct token *number)
{
    struct word digits = number->word;

    digits.plain[strspn(digits.plain, ASCII_DIGITS)] = '\0';
    return digits;
}

/* What would come of playing a number as a move, as the writer of "55 53." may have meant. */
static enum refusal try_as_move(const struct reader *reader, const struct token *number)
{
    const struct word digits = digits_of(number);
    const struct notation notation =
        reader->notation.game ? reader->notation : notation_of(reader->game, digits.plain);
    game_move move = 0;

    if (!notation.game || reader->outline.moves.rows_are_numbered)
        return REFUSAL_NOT_A_MOVE;

    const enum refusal refusal = notation.parse(digits.plain, &move);
    if (refusal != REFUSAL_NONE || !reader->game)
        return refusal;
    return reader->game->check(history_position(&reader->record.history), move);
}

static bool refuse(struct reader *reader, const struct token *number)
{
    const struct word given = digits_of(number);
    const size_t due = number_due(reader);
    char digits[ASCII_NUMBER_SIZE];

    if (!opens_next_row(reader, number) && try_as_move(reader, number) == REFUSAL_NONE)
        return reader_fail(reader, RECORD_NUMBER_OR_MOVE, number->word.written, given.plain);
    if (number->number == 1 && !strstr(number->word.plain, ".."))
        return reader_fail(reader, RECORD_SECOND_GAME, "", "");
    return reader_fail(reader, number->number > due ? RECORD_MISSING_MOVE : RECORD_EXTRA_MOVE,
                       given.plain, ascii_number(due, digits));
}

/* "2... f6", or a row whose only move follows a blank that the first row does not have. */
static bool announces_reply(struct reader *reader, const struct token *number)
{
    struct scanner ahead = reader->scanner;
    struct token move = scan_next(&ahead);
    size_t blanks = move.blanks;

    if (move.kind == TOKEN_MARK) { /* "2. ? f6" */
        move = scan_next(&ahead);
        blanks++;
    }
    if (reader->last_number == 0)
        reader->usual_blanks = blanks;
    if (strstr(number->word.plain, "..") || move.follows_dots)
        return true;
    if (blanks <= reader->usual_blanks || move.opens_row)
        return false;

    const struct token next = scan_next(&ahead);
    return next.kind != TOKEN_MOVE || next.opens_row;
}

static bool check_row(struct reader *reader, const struct token *number)
{
    const bool is_reply = announces_reply(reader, number);
    const bool is_repeated = number->number == reader->last_number;
    const bool is_first = history_length(&reader->record.history) == 0; /* nothing can be lost */

    if (number->number != number_due(reader))
        return refuse(reader, number);
    if (is_reply_due(reader))
        return is_reply || is_repeated || is_first || reader->outline.counts_plies ||
               refuse(reader, number);
    return !is_reply || reader_fail(reader, RECORD_EARLY_REPLY, digits_of(number).plain, "");
}

/* It loses nothing, unless it is really a last move with a full stop. */
static bool check_empty_row(struct reader *reader, const struct token *number)
{
    const bool is_due = reader->last_number != 0 && number->number == number_due(reader);

    return is_due || opens_next_row(reader, number) ||
           try_as_move(reader, number) == REFUSAL_NOT_A_MOVE || refuse(reader, number);
}

bool reader_check_number(struct reader *reader, const struct token *number)
{
    const bool is_empty = !reader_has_move_after(reader, number);
    const bool is_fine = is_empty ? check_empty_row(reader, number) : check_row(reader, number);

    reader->last_number = number->number;
    reader->has_empty_row = is_empty;
    return is_fine;
}
