#include "match/faults.h"

#include <errno.h>
#include <string.h>

#include "board/words.h"
#include "store/file.h"

enum {
    LONGEST_NAME = 300, /* bytes: the cause must still fit in the phrase */
};

static const struct text *const fault_texts[] = {
    [RECORD_NO_MEMORY] = TEXT_NO_MEMORY,
    [RECORD_TOO_LARGE] = TEXT_TOO_LARGE,
    [RECORD_NOT_TEXT] = TEXT_NOT_TEXT,
    [RECORD_BAD_TAG] = TEXT_BAD_TAG,
    [RECORD_BAD_TAG_VALUE] = TEXT_BAD_TAG_VALUE,
    [RECORD_REPEATED_TAG] = TEXT_REPEATED_TAG,
    [RECORD_LATE_TAG] = TEXT_LATE_TAG,
    [RECORD_OPEN_COMMENT] = TEXT_OPEN_COMMENT,
    [RECORD_NEWER_FORMAT] = TEXT_NEWER_FORMAT,
    [RECORD_OTHER_GAME] = TEXT_OTHER_GAME,
    [RECORD_WHICH_GAME] = TEXT_WHICH_GAME,
    [RECORD_WRONG_RESULT] = TEXT_WRONG_RESULT,
    [RECORD_UNEXPLAINED_RESULT] = TEXT_UNEXPLAINED_RESULT,
    [RECORD_WRONG_TERMINATION] = TEXT_WRONG_TERMINATION,
    [RECORD_AFTER_RESULT] = TEXT_AFTER_RESULT,
    [RECORD_NUMBER_OR_MOVE] = TEXT_NUMBER_OR_MOVE,
    [RECORD_TITLE_OR_MOVES] = TEXT_TITLE_OR_MOVES,
    [RECORD_ENDING_ASSUMED] = TEXT_ENDING_ASSUMED,
    [RECORD_TITLE_HAS_MOVE] = TEXT_TITLE_HAS_MOVE,
    [RECORD_MISSING_MOVE] = TEXT_MISSING_MOVE,
    [RECORD_EXTRA_MOVE] = TEXT_EXTRA_MOVE,
    [RECORD_EARLY_REPLY] = TEXT_EARLY_REPLY,
    [RECORD_SECOND_GAME] = TEXT_SECOND_GAME,
    [RECORD_OPEN_VARIATION] = TEXT_OPEN_VARIATION,
    [RECORD_DEEP_VARIATION] = TEXT_DEEP_VARIATION,
    [RECORD_OTHER_NOTATION] = TEXT_OTHER_NOTATION,
    [RECORD_COMMENT_HAS_MOVE] = TEXT_COMMENT_HAS_MOVE,
    [RECORD_GAP] = TEXT_GAP,
    [RECORD_EITHER_GAME] = TEXT_EITHER_GAME,
    [RECORD_ENDING_IGNORED] = TEXT_ENDING_IGNORED,
    [RECORD_POSITION_IGNORED] = TEXT_POSITION_IGNORED,
    [RECORD_SEMICOLON] = TEXT_SEMICOLON,
};

const char *faults_of_system(int error)
{
    switch (error) {
    case ERROR_NO_HOME: return text_of(TEXT_NO_HOME);
    case ENOENT: return text_of(TEXT_ENOENT);
    case EACCES: return text_of(TEXT_EACCES);
    case EISDIR: return text_of(TEXT_EISDIR);
    case ENOTDIR: return text_of(TEXT_ENOTDIR);
    case ENOSPC: return text_of(TEXT_ENOSPC);
    case EROFS: return text_of(TEXT_EROFS);
    case EFBIG: return text_of(TEXT_EFBIG);
    case EILSEQ: return text_of(TEXT_EILSEQ);
    default: return strerror(error);
    }
}

struct phrase faults_of_resume(int error)
{
    return SAY(error ? TEXT_CANNOT_RESUME : TEXT_NOTHING_TO_RESUME, faults_of_system(error));
}

static struct phrase cause_of(const struct load_error *error)
{
    const struct record_error *record = &error->record;

    if (error->system)
        return SAY(TEXT_CANNOT_READ, faults_of_system(error->system));
    if (record->fault == RECORD_BAD_POSITION)
        return SAY(
            TEXT_BAD_POSITION,
            words_position_fault_in(record->game, record->position_fault, record->part).text);
    if (record->fault != RECORD_BAD_MOVE)
        return SAY(fault_texts[record->fault], record->word, record->detail);

    struct phrase why = record->game ? words_refusal(record->game, &record->position,
                                                     record->detail, record->refusal)
                                     : phrase_of(text_of(TEXT_NOT_ANY_MOVE));
    if (record->refusal == REFUSAL_NOTHING_TO_CAPTURE || record->refusal == REFUSAL_WRONG_CAPTURE)
        phrase_add(&why, ". ", text_of(TEXT_OTHER_CELL_NAMES));
    return SAY(TEXT_BAD_MOVE, phrase_number(record->move).text, record->word, why.text);
}

struct phrase faults_at_line(const char *name, size_t line, const char *cause)
{
    const size_t length = strlen(name);
    struct phrase message =
        length > LONGEST_NAME ? PHRASE_FILL("…{1}", name + length - LONGEST_NAME) : phrase_of(name);

    if (line)
        phrase_add(&message, ":", phrase_number(line).text);
    phrase_add(&message, ": ", cause);
    return message;
}

struct phrase faults_of_load(const char *name, const struct load_error *error)
{
    return faults_at_line(name, error->record.line, cause_of(error).text);
}
