/* Checks what a record claims of the game's end. */
#include <string.h>

#include "base/ascii.h"
#include "core/record/reader.h"

/* "*" claims nothing, so it contradicts nothing. */
bool reader_claim_result(struct reader *reader, const char *result)
{
    if (strcmp(result, "*") == 0)
        return true;
    if (reader->result && strcmp(reader->result, result) != 0)
        return reader_fail(reader, RECORD_WRONG_RESULT, result, reader->result);
    reader->result = result;
    reader->result_line = reader->line;
    return true;
}

static enum ending likely_ending(const char *result)
{
    return strchr(result, '/') ? ENDING_AGREEMENT : ENDING_RESIGNATION;
}

/*
 * A result typed after the moves, or a Termination in free words, says that the game did end there.
 * In a tag alone, a result more likely means lost moves.
 */
static void assume_ending(struct reader *reader)
{
    const char *words = reader->termination_words;

    if (reader->result && words && ascii_same(words, "Time forfeit") &&
        likely_ending(reader->result) != ENDING_AGREEMENT) {
        reader->termination = ENDING_TIME;
    } else if (reader->result && (reader->result_was_last || words)) {
        reader->termination = likely_ending(reader->result);
        reader->line = reader->result_line;
        reader_fail(reader, RECORD_ENDING_ASSUMED, reader->result,
                    game_ending_name(reader->termination));
    } else if (words) {
        reader->line = reader->termination_line;
        reader_fail(reader, RECORD_ENDING_IGNORED, words, "");
    }
}

static void declare_result(struct reader *reader)
{
    for (enum side winner = SIDE_FIRST; winner <= SIDE_NONE; winner++) {
        const struct outcome outcome = {reader->termination, winner};

        if (strcmp(reader->result, record_result_text(outcome)) == 0)
            history_declare(&reader->record.history, outcome);
    }
}

bool reader_settle_result(struct reader *reader)
{
    if (reader->termination == ENDING_NONE &&
        history_outcome(&reader->record.history).ending == ENDING_NONE)
        assume_ending(reader);
    if (reader->result)
        declare_result(reader);
    if (reader->termination_words &&
        !record_keep_ending_words(&reader->record, reader->termination_words))
        return reader_fail(reader, RECORD_NO_MEMORY, "", "");

    const struct outcome outcome = history_outcome(&reader->record.history);
    if (reader->termination != ENDING_NONE && reader->termination != outcome.ending) {
        reader->line = reader->termination_line;
        return reader_fail(reader, RECORD_WRONG_TERMINATION, game_ending_name(reader->termination),
                           "");
    }
    if (!reader->result || strcmp(reader->result, record_result_text(outcome)) == 0)
        return true;
    reader->line = reader->result_line;
    if (outcome.ending != ENDING_NONE)
        return reader_fail(reader, RECORD_WRONG_RESULT, reader->result,
                           record_result_text(outcome));
    return reader_fail(reader, RECORD_UNEXPLAINED_RESULT, reader->result,
                       game_ending_name(likely_ending(reader->result)));
}
