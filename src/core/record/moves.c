/* Plays the moves and checks their numbers. If no tag names the game, the moves tell it. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

enum {
    TELLING_MOVES = 4, /* it takes this many to tell a game: fewer may be legal by chance */
};

/* Only Nodino is named by its sides: Black and White are what any PGN calls the players. */
static size_t count_nodino_players(const struct reader *reader)
{
    size_t count = 0;

    for (int side = SIDE_FIRST; side <= SIDE_SECOND && !reader->format; side++)
        count += record_tag(&reader->record, nodino_game.side_names[side]) != NULL;
    return count;
}

bool reader_settle_game(struct reader *reader)
{
    if (!reader->game && count_nodino_players(reader) == 2)
        reader_set_game(reader, &nodino_game);
    return reader->game != NULL;
}

struct trial {
    size_t legal;  /* how many moves, from the first, are legal */
    bool is_whole; /* all of them are */
};

static struct trial try_moves(const struct reader *reader, struct notation notation)
{
    const struct game *game = notation.game;
    struct scanner scanner = reader->outline.moves;
    union position position = game->start();
    size_t legal = 0;

    for (struct token token; (token = scan_next(&scanner)).kind != TOKEN_END;) {
        game_move move = 0;

        if (token.kind != TOKEN_MOVE)
            continue;
        if (notation.parse(token.word.plain, &move) != REFUSAL_NONE ||
            game->check(&position, move) != REFUSAL_NONE)
            return (struct trial){legal, false};
        game->play(&position, move);
        legal++;
    }
    return (struct trial){legal, true};
}

/* A move such as e5 is Bollox, unless the moves that follow are plainly Nodino in a1-i9. */
static struct notation guess_notation(struct reader *reader, const char *plain)
{
    const struct notation usual = notation_of(NULL, plain);
    const struct notation rival = notation_of(&nodino_game, plain);

    if (!rival.game || rival.game == usual.game)
        return usual;

    const struct trial trial = try_moves(reader, rival);
    if (trial.is_whole && count_nodino_players(reader))
        return rival;
    if (trial.legal < TELLING_MOVES)
        return usual;
    if (try_moves(reader, usual).legal < trial.legal)
        return rival;
    if (trial.is_whole)
        reader_fail(reader, RECORD_EITHER_GAME, usual.game->title, rival.game->title);
    return usual;
}

static void choose_notation(struct reader *reader, const char *plain)
{
    const struct notation notation = reader_settle_game(reader) ? notation_of(reader->game, plain)
                                                                : guess_notation(reader, plain);

    if (notation.game) {
        reader_set_game(reader, notation.game);
        reader->notation = notation;
    }
}

/* The detail is the move in the game's own notation, from which its refusal can be explained. */
static bool refuse(struct reader *reader, const struct word *word, enum refusal refusal)
{
    const struct history *history = &reader->record.history;
    const struct notation notation = reader->notation;
    char understood[RECORD_WORD_SIZE];
    game_move move = 0;

    if (refusal == REFUSAL_NOT_A_MOVE && notation.game && notation.parse != notation.game->parse)
        return reader_fail(reader, RECORD_OTHER_NOTATION, word->written,
                           reader->outline.first_move.written);
    word_copy(understood, word->plain);
    if (notation.game && notation.parse(word->plain, &move) == REFUSAL_NONE)
        notation.game->format(move, understood);
    reader->error->move = history_length(history) + 1;
    reader->error->refusal = refusal;
    reader->error->game = reader->game;
    reader->error->position = *history_position(history);
    return reader_fail(reader, RECORD_BAD_MOVE, word->written, understood);
}

bool reader_read_move(struct reader *reader, const struct token *token)
{
    const struct word *word = &token->word;
    enum refusal refusal = REFUSAL_NOT_A_MOVE;
    game_move move = 0;

    if (!reader_settle_start(reader))
        return false;
    if (reader->result_was_last)
        return reader_fail(reader, RECORD_AFTER_RESULT, word->written, "");
    if (token->text.start == reader->outline.after_gap)
        reader_fail(reader, RECORD_GAP, word->written, "");
    if (token->kind == TOKEN_MOVE && !reader->notation.game)
        choose_notation(reader, word->plain);
    if (token->kind == TOKEN_MOVE && reader->notation.game)
        refusal = reader->notation.parse(word->plain, &move);
    if (refusal == REFUSAL_NONE)
        refusal = history_play(&reader->record.history, move);
    return refusal == REFUSAL_NONE || refuse(reader, word, refusal);
}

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

static bool refuse_number(struct reader *reader, const struct token *number)
{
    const struct word given = digits_of(number);
    const size_t due = number_due(reader);
    char digits[ASCII_NUMBER_SIZE];

    if (!opens_next_row(reader, number) && try_as_move(reader, number) == REFUSAL_NONE)
        return reader_fail(reader, RECORD_NUMBER_OR_MOVE, number->word.written, given.plain);
    if (number->number == 1 && !number->has_dots)
        return reader_fail(reader, RECORD_SECOND_GAME, "", "");
    return reader_fail(reader, number->number > due ? RECORD_MISSING_MOVE : RECORD_EXTRA_MOVE,
                       given.plain, ascii_number(due, digits));
}

/* Whether a number is for the reply: "2... f6", or a row whose first player's cell is empty. */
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
    if (number->has_dots || move.follows_dots)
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
    const bool is_first =
        history_length(&reader->record.history) == 0; /* no move can be missing yet */

    if (number->number != number_due(reader))
        return refuse_number(reader, number);
    if (is_reply_due(reader))
        return is_reply || is_repeated || is_first || reader->outline.counts_plies ||
               refuse_number(reader, number);
    return !is_reply || reader_fail(reader, RECORD_EARLY_REPLY, digits_of(number).plain, "");
}

/* A number after the last move is harmless, unless it is really a move with a full stop. */
static bool check_empty_row(struct reader *reader, const struct token *number)
{
    const bool is_due = reader->last_number != 0 && number->number == number_due(reader);

    return is_due || opens_next_row(reader, number) ||
           try_as_move(reader, number) == REFUSAL_NOT_A_MOVE || refuse_number(reader, number);
}

bool reader_check_number(struct reader *reader, const struct token *number)
{
    const bool is_empty = !reader_has_move_after(reader, number);
    const bool is_fine = is_empty ? check_empty_row(reader, number) : check_row(reader, number);

    reader->last_number = number->number;
    reader->has_empty_row = is_empty;
    return is_fine;
}
