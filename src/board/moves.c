#include "board/moves.h"

#include <string.h>

#include "core/record/words.h"
#include "words/text.h"

bool moves_start_alike(const struct history *a, const struct history *b)
{
    char first[GAME_POSITION_SIZE];
    char second[GAME_POSITION_SIZE];

    history_game(a)->write_position(history_position_at(a, 0), first);
    history_game(b)->write_position(history_position_at(b, 0), second);
    return history_game(a) == history_game(b) && strcmp(first, second) == 0;
}

size_t moves_in_common(const struct history *a, const struct history *b)
{
    size_t ply = 0;

    if (!moves_start_alike(a, b))
        return 0;
    while (ply < moves_known(a) && ply < moves_known(b) &&
           history_move(a, ply) == history_move(b, ply))
        ply++;
    return ply;
}

void moves_play_all(struct history *history, const char *moves)
{
    while (moves && *moves)
        history_play_text(history, phrase_take_word(&moves).text);
}

/* Plays the moves in a text. Unlike a record's reader, it stops at any other word. */
static bool read_moves(struct pasted *pasted, const char *text)
{
    const size_t length = history_length(&pasted->history);

    while (*(text = word_skip_separators(text)) && pasted->refusal == REFUSAL_NONE) {
        if (*text == '\n') {
            text++;
            continue;
        }

        const char *start = text;
        const struct word word = word_take(&text);
        const char *rest = word_after_number(word.plain, &(size_t){0});
        char move[RECORD_WORD_SIZE];

        if (word_result(word.plain) || (rest && !*rest))
            continue;
        word_as_move(rest ? rest : word.plain, move);
        word_copy(pasted->word, text == start ? start : word.written);
        pasted->refusal = history_play_text(&pasted->history, move);
    }
    return pasted->refusal == REFUSAL_NONE && history_length(&pasted->history) > length;
}

static enum paste_kind read_record(struct pasted *pasted, const struct history *history,
                                   const char *text)
{
    enum paste_kind kind = PASTE_REFUSED;
    struct record record;
    struct record_error error;

    if (!record_read(&record, *text == '[' ? NULL : history_game(history), text, strlen(text),
                     &error))
        return kind;
    if (moves_start_alike(&record.history, history) &&
        history_length(&record.history) > history_length(history) &&
        moves_in_common(&record.history, history) >= history_length(history))
        kind = PASTE_MOVES;
    else if (history_is_set_up(&record.history))
        kind = PASTE_POSITION;
    if (kind != PASTE_REFUSED) {
        const struct history tried = pasted->history;
        pasted->history = record.history;
        record.history = tried;
    }
    record_free(&record);
    return kind;
}

static enum paste_kind read_position(struct pasted *pasted, const char *text)
{
    union position position;
    const enum position_fault fault = game_read_position(&pasted->game, text, &position);

    if (fault == POSITION_OK) {
        history_free(&pasted->history);
        history_init_from(&pasted->history, pasted->game, &position);
        return PASTE_POSITION;
    }
    if (fault != POSITION_NOT_ONE) {
        pasted->fault = fault;
        pasted->part = game_faulty_part(pasted->game, text);
    }
    return PASTE_REFUSED;
}

enum paste_kind pasted_read(struct pasted *pasted, const struct history *history, const char *text)
{
    *pasted = (struct pasted){.word = ""};
    text += strspn(text, " \t\n");
    if (!history_copy(&pasted->history, history))
        return PASTE_REFUSED;
    if (read_moves(pasted, text))
        return PASTE_MOVES;
    return *text == '[' || strncmp(text, "1.", 2) == 0 ? read_record(pasted, history, text)
                                                       : read_position(pasted, text);
}

void pasted_free(struct pasted *pasted)
{
    history_free(&pasted->history);
}
