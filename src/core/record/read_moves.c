/* Plays a record's moves, and tells from them which game it is if nothing else does. */
#include "core/record/reader.h"

enum {
    TELLING_MOVES = 4, /* fewer are legal in another game too often by chance */
};

void reader_set_game(struct reader *reader, const struct game *game)
{
    if (reader->game != game)
        history_init(&reader->record.history, game);
    reader->game = game;
}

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
    size_t legal; /* the moves that are, from the first */
    bool is_whole;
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
