#include "play/moves.h"

#include <string.h>

#include "core/record/words.h"
#include "words/text.h"

size_t moves_in_common(const struct history *a, const struct history *b)
{
    size_t ply = 0;

    while (history_game(a) == history_game(b) && ply < moves_known(a) && ply < moves_known(b) &&
           history_move(a, ply) == history_move(b, ply))
        ply++;
    return ply;
}

void moves_play_all(struct history *history, const char *moves)
{
    while (*moves)
        history_play_text(history, phrase_take_word(&moves).text);
}

/* Stricter than a record's reader, which passes over prose: nobody means to play a sentence. */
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

static bool read_record(struct pasted *pasted, const struct history *history, const char *text)
{
    struct record record;
    struct record_error error;

    text += strspn(text, " \t\n");
    if ((*text != '[' && strncmp(text, "1.", 2) != 0) ||
        !record_read(&record, history_game(history), text, strlen(text), &error))
        return false;

    const bool goes_on = history_length(&record.history) > history_length(history) &&
                         moves_in_common(&record.history, history) >= history_length(history);
    if (goes_on) {
        const struct history tried = pasted->history;
        pasted->history = record.history;
        record.history = tried;
    }
    record_free(&record);
    return goes_on;
}

bool pasted_read(struct pasted *pasted, const struct history *history, const char *text)
{
    *pasted = (struct pasted){.word = ""};
    return history_copy(&pasted->history, history) &&
           (read_moves(pasted, text) || read_record(pasted, history, text));
}

void pasted_free(struct pasted *pasted)
{
    history_free(&pasted->history);
}
