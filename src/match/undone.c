/* The moves' tag holds the very text that would follow the moves played, comments and all. */
#include "match/undone.h"

#include <stdlib.h>
#include <string.h>

#include "words/text.h"

#define MOVES_TAG "Undone"
#define RESULT_TAG "UndoneResult"

static struct phrase result_in_words(struct outcome result)
{
    return PHRASE_FILL("{1} {2}", record_result_text(result), game_ending_name(result.ending));
}

/* A record's text after its tags, less the last line end. */
static const char *move_text(char *text)
{
    text[strlen(text) - 1] = '\0';
    return strstr(text, "\n\n") + 2;
}

static bool tag_moves(struct record *record)
{
    const size_t length = history_length(&record->history);
    char *played = record_write(record);

    while (history_redo(&record->history))
        continue;

    char *all = record_write(record);
    const char *rest = played && all ? move_text(all) + strlen(move_text(played)) : NULL;
    const bool is_set = rest && record_set_tag(record, MOVES_TAG, rest + strspn(rest, " \n"));
    while (history_length(&record->history) > length)
        history_undo(&record->history);
    free(played);
    free(all);
    return is_set;
}

char *undone_write(const struct record *record, struct outcome result)
{
    struct record copy;
    const bool is_ready =
        record_copy(&copy, record) && (!history_redo_length(&copy.history) || tag_moves(&copy)) &&
        (!result.ending || record_set_tag(&copy, RESULT_TAG, result_in_words(result).text));
    char *text = is_ready ? record_write(&copy) : NULL;

    record_free(&copy);
    return text;
}

/* A tag that does not go on from the moves is some other program's, and stays as it is. */
void undone_restore_moves(struct record *record)
{
    const char *undone = record_tag(record, MOVES_TAG);
    const size_t length = history_length(&record->history);
    char *played = undone ? record_write(record) : NULL;
    const size_t size = played ? strlen(played) : 0;
    char *text = played ? realloc(played, size + strlen(undone) + 1) : NULL;
    struct record whole;
    struct record_error error;

    if (!text) {
        free(played);
        return;
    }
    text[size - 1] = ' ';
    memcpy(text + size, undone, strlen(undone) + 1);
    if (record_read(&whole, NULL, text, strlen(text), &error)) {
        if (history_length(&whole.history) > length) {
            const struct record old = *record;
            *record = whole;
            whole = old;
            record_set_tag(record, MOVES_TAG, NULL);
        }
        while (history_length(&record->history) > length)
            history_undo(&record->history);
        record_free(&whole);
    }
    free(text);
}

struct outcome undone_take_result(struct record *record)
{
    static const struct outcome results[] = {
        {ENDING_RESIGNATION, SIDE_FIRST}, {ENDING_RESIGNATION, SIDE_SECOND},
        {ENDING_TIME, SIDE_FIRST},        {ENDING_TIME, SIDE_SECOND},
        {ENDING_AGREEMENT, SIDE_NONE},
    };
    const char *text = record_tag(record, RESULT_TAG);

    for (size_t i = 0; text && i < sizeof results / sizeof *results; i++)
        if (strcmp(text, result_in_words(results[i]).text) == 0) {
            record_set_tag(record, RESULT_TAG, NULL);
            return results[i];
        }
    return (struct outcome){ENDING_NONE, SIDE_NONE};
}
