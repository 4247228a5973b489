/* Reads a record: its title, moves and comments. Nothing that could be a move is passed over. */
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "core/record/reader.h"
#include "core/record/words.h"

/* What a title line held, to be judged once the game is known. */
struct title {
    const char *text; /* NULL if there is none */
    size_t line;
};

bool reader_fail(struct reader *reader, enum record_fault fault, const char *word,
                 const char *detail)
{
    reader->error->fault = fault;
    reader->error->line = reader->line;
    word_copy(reader->error->word, word);
    word_copy(reader->error->detail, detail);
    return false;
}

void reader_set_game(struct reader *reader, const struct game *game)
{
    reader->game = game;
    history_init(&reader->record.history, game);
}

/* The game to which a move belongs by its shape, among those still possible; else NULL. */
static const struct game *game_of_move(const struct reader *reader, const char *text)
{
    game_move move = 0;

    for (size_t i = 0; game_at(i); i++)
        if ((!reader->game || reader->game == game_at(i)) &&
            game_at(i)->parse(text, &move) != REFUSAL_NOT_A_MOVE)
            return game_at(i);
    return NULL;
}

static bool read_move(struct reader *reader, const char *written, const char *plain)
{
    struct history *history = &reader->record.history;
    struct record_error *error = reader->error;
    char move[RECORD_WORD_SIZE];

    word_as_move(plain, move);
    if (!reader->game && game_of_move(reader, move))
        reader_set_game(reader, game_of_move(reader, move));
    error->refusal = reader->game ? history_play_text(history, move) : REFUSAL_NOT_A_MOVE;
    if (error->refusal == REFUSAL_NONE)
        return true;
    error->move = history_length(history) + 1;
    error->game = reader->game;
    error->position = *history_position(history);
    return reader_fail(reader, RECORD_BAD_MOVE, written, move);
}

/* Numbers are not checked, unless one is out of step and would be a legal move: "55 53." */
static bool check_number(struct reader *reader, const struct word *word, size_t number)
{
    const struct history *history = &reader->record.history;
    const size_t ply = history_length(history);
    char digits[RECORD_WORD_SIZE];
    game_move move = 0;

    word_copy(digits, word->plain);
    digits[strcspn(digits, ".)")] = '\0';

    const struct game *game = game_of_move(reader, digits);
    if (number == record_turn_number(history, ply) || number == ply + 1 || !game ||
        game->parse(digits, &move) != REFUSAL_NONE ||
        (reader->game && game->check(history_position(history), move) != REFUSAL_NONE))
        return true;
    return reader_fail(reader, RECORD_NUMBER_OR_MOVE, word->written, digits);
}

static bool read_word(struct reader *reader)
{
    const struct word word = word_take(&reader->at);
    size_t number = 0;
    const char *rest = word_after_number(word.plain, &number);
    const char *plain = rest ? rest : word.plain;

    if (word_result(plain)) {
        reader->result_was_last = true;
        return reader_claim_result(reader, word_result(plain));
    }
    if (rest && !check_number(reader, &word, number))
        return false;
    if (plain[strspn(plain, ".")] == '\0') /* a bare number, "..." or "!" */
        return true;
    if (reader->result_was_last)
        return reader_fail(reader, RECORD_AFTER_RESULT, word.written, "");
    return read_move(reader, rest ? rest : word.written, plain);
}

static bool keep_comment(struct reader *reader, const char *text)
{
    return record_add_comment(&reader->record, history_length(&reader->record.history), text) ||
           reader_fail(reader, RECORD_NO_MEMORY, "", "");
}

static bool read_comment(struct reader *reader)
{
    char *comment = reader->text + (reader->at - reader->text) + 1;
    char *end = strchr(comment, '}');

    if (!end)
        return reader_fail(reader, RECORD_OPEN_COMMENT, "", "");
    *end = '\0';
    reader->at = end + 1;
    for (const char *c = comment; *c; c++)
        reader->line += *c == '\n';
    return keep_comment(reader, comment);
}

/* Returns false at the end of the text. */
static bool skip_to_next(struct reader *reader)
{
    for (; *(reader->at = word_skip_separators(reader->at)) == '\n'; reader->at++)
        reader->line++;
    return *reader->at != '\0';
}

static bool starts_moves(const char *plain)
{
    size_t number = 0;
    const char *rest = word_after_number(plain, &number);

    return word_result(plain) || word_is_shaped_like_a_move(plain) ||
           (rest && (!*rest || word_is_shaped_like_a_move(rest)));
}

/* A title is kept as a comment, so its own braces must go. */
static bool read_title(struct reader *reader, struct title *title)
{
    if (!skip_to_next(reader) || *reader->at == '[' || *reader->at == '{')
        return true;

    char *text = reader->text + (reader->at - reader->text);
    const char *rest = text;
    if (starts_moves(word_take(&rest).plain))
        return true;

    char *end = text + strcspn(text, "\n");
    *title = (struct title){text, reader->line};
    reader->at = end + (*end == '\n');
    reader->line += *end == '\n';
    *end = '\0';
    for (char *c = text; (c = strpbrk(c, "{}[]"));)
        *c = strchr("{[", *c) ? '(' : ')';
    return keep_comment(reader, text);
}

/* "Moves: e5 f5" is refused, "Match of 25 May" gets a remark, and "Anna v Luca" passes. */
static bool judge_title(struct reader *reader, struct title title, bool is_alone)
{
    const char *at = title.text;
    const struct word first = word_take(&at);
    size_t moves = 0;
    size_t others = 0;

    reader->line = title.line;
    while (*(at = word_skip_separators(at))) {
        const struct word word = word_take(&at);
        size_t number = 0;
        const char *rest = word_after_number(word.plain, &number);
        char move[RECORD_WORD_SIZE];

        word_as_move(rest ? rest : word.plain, move);
        if (!game_of_move(reader, move))
            others += *move != '\0';
        else if (moves++ == 0)
            reader_fail(reader, RECORD_TITLE_HAS_MOVE, word.written, "");
    }
    if ((moves >= 2 || is_alone) && moves > others)
        return reader_fail(reader, RECORD_TITLE_OR_MOVES, first.written, "");
    return !is_alone || read_move(reader, first.written, first.plain);
}

static bool read_all(struct reader *reader)
{
    struct title title = {NULL, 0};
    bool is_fine = read_title(reader, &title);
    const bool is_title_alone = !skip_to_next(reader);

    while (is_fine && skip_to_next(reader)) {
        if (*reader->at == '[')
            is_fine = reader_read_tag(reader);
        else
            is_fine = *reader->at == '{' ? read_comment(reader) : read_word(reader);
    }
    /* Moves that were taken for a title are the likely cause of a later fault, so they come first.
     */
    const struct record_error later = *reader->error;
    if (title.text && !judge_title(reader, title, is_title_alone))
        return false;
    if (!is_fine) {
        *reader->error = later;
        return false;
    }
    reader->line = 0;
    return reader->game ? reader_settle_result(reader)
                        : reader_fail(reader, RECORD_WHICH_GAME, "", "");
}

bool record_read(struct record *record, const struct game *game, const void *bytes, size_t size,
                 struct record_error *error)
{
    struct reader reader = {.game = game, .error = error};
    bool is_binary = false;

    *error = (struct record_error){.fault = RECORD_OK};
    if (size > RECORD_MOST_BYTES)
        return reader_fail(&reader, RECORD_TOO_LARGE, "", "");
    reader.at = reader.text = decode_text(size ? bytes : "", size, &is_binary);
    if (!reader.text)
        return reader_fail(&reader, is_binary ? RECORD_NOT_TEXT : RECORD_NO_MEMORY, "", "");

    reader.line = 1;
    record_init(&reader.record, game ? game : game_at(0));
    const bool is_read = read_all(&reader);
    if (is_read)
        *record = reader.record;
    else
        record_free(&reader.record);
    free(reader.text);
    return is_read;
}
