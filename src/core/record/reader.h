/* The state of reading a record, shared by record_read.c and record_read_tags.c. */
#ifndef CORE_RECORD_READER_H
#define CORE_RECORD_READER_H

#include "core/record/internal.h"

/* The names that the linker sees. */
#define reader_claim_result tavoliere_reader_claim_result
#define reader_fail tavoliere_reader_fail
#define reader_read_tag tavoliere_reader_read_tag
#define reader_set_game tavoliere_reader_set_game
#define reader_settle_result tavoliere_reader_settle_result

struct reader {
    char *text; /* the decoded file, in which tags and comments are cut out in place */
    const char *at;
    size_t line;
    struct record record;
    const struct game *game; /* NULL until something tells it */
    struct record_error *error;

    unsigned tags_seen; /* a bit for each tag that may appear only once */
    const char *result; /* as claimed, or NULL */
    size_t result_line;
    bool result_was_last; /* a result stood in the move text */
    enum ending termination;
    size_t termination_line;
};

/* Fills in the error, and returns false. */
bool reader_fail(struct reader *reader, enum record_fault fault, const char *word,
                 const char *detail);

void reader_set_game(struct reader *reader, const struct game *game);
bool reader_claim_result(struct reader *reader, const char *result);

/* Reads the tag whose '[' is next. */
bool reader_read_tag(struct reader *reader);

/* Checks the claimed result against the moves, and declares it if they do not end the game. */
bool reader_settle_result(struct reader *reader);

#endif
