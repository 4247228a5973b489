/* The state of reading a record, which read.c shares with the read_*.c files. */
#ifndef CORE_RECORD_READER_H
#define CORE_RECORD_READER_H

#include "core/record/internal.h"
#include "core/record/notations.h"
#include "core/record/outline.h"

/* The names that the linker sees. */
#define reader_check_number tavoliere_reader_check_number
#define reader_claim_result tavoliere_reader_claim_result
#define reader_fail tavoliere_reader_fail
#define reader_is_broken_tag tavoliere_reader_is_broken_tag
#define reader_name_players tavoliere_reader_name_players
#define reader_read_heading tavoliere_reader_read_heading
#define reader_read_move tavoliere_reader_read_move
#define reader_read_prose tavoliere_reader_read_prose
#define reader_read_tag tavoliere_reader_read_tag
#define reader_set_game tavoliere_reader_set_game
#define reader_settle_game tavoliere_reader_settle_game
#define reader_settle_result tavoliere_reader_settle_result
#define reader_settle_start tavoliere_reader_settle_start
#define reader_take_position_line tavoliere_reader_take_position_line

struct reader {
    char *text; /* the decoded file */
    struct outline outline;
    struct scanner scanner;
    size_t line; /* the one that an error will name */
    struct record record;
    struct record_error *error;

    const struct game *game;  /* NULL until something tells it */
    struct notation notation; /* that of the first move, to which the rest must keep */

    bool is_start_settled;
    bool heeds_old_position;      /* even in a file of Format 1 */
    size_t ignored_position_line; /* of one that it did not heed, or 0 */

    size_t last_number;  /* 0 before the first */
    size_t usual_blanks; /* between the first number and its move */
    bool has_empty_row;  /* a number has come after the last move */
    bool looks_like_pgn; /* no comma parted the last number from its move */

    unsigned tags_seen; /* a bit for each tag that may appear only once */
    int format;         /* if not 0 we wrote it, so tags that we do not write mean nothing */
    const char *result; /* as claimed, or NULL */
    size_t result_line;
    bool has_result_tag;
    bool result_was_last; /* a result stood in the move text */
    enum ending termination;
    const char *termination_words; /* in place of an ending's name, or NULL */
    size_t termination_line;
};

/* Fills in the error and returns false. If reading goes on and succeeds, that is a remark. */
bool reader_fail(struct reader *reader, enum record_fault fault, const char *word,
                 const char *detail);

static inline bool reader_has_move_after(const struct reader *reader, const struct token *token)
{
    return reader->outline.last_move && token->text.start < reader->outline.last_move;
}

/* read_start.c */

/* If the text opens with a bare position, makes a tag of it and blanks it out. */
bool reader_take_position_line(struct reader *reader);

/* Starts the game where the tags say. Only the first call counts, so it must follow them. */
bool reader_settle_start(struct reader *reader);

/* read_moves.c */

void reader_set_game(struct reader *reader, const struct game *game);

/* Whether the game is known, or can be told from the tags alone. */
bool reader_settle_game(struct reader *reader);

/* Plays a move. The token may be prose, which is refused as one. */
bool reader_read_move(struct reader *reader, const struct token *token);

/* read_numbers.c */

bool reader_check_number(struct reader *reader, const struct token *number);

/* read_prose.c: the rest of a line above the moves, and prose among or below them. */

bool reader_read_heading(struct reader *reader, const struct token *first);
bool reader_read_prose(struct reader *reader, const struct token *prose);

/* read_tags.c */

bool reader_read_tag(struct reader *reader, const struct token *tag);

/* Whether prose that opens with a bracket was meant as a tag. */
bool reader_is_broken_tag(const struct token *prose);

/* Takes First and Second from the tags that are named after the sides. */
bool reader_name_players(struct reader *reader);

/* read_result.c */

bool reader_claim_result(struct reader *reader, const char *result);

/* Checks the claimed result against the moves, and declares it if they do not end the game. */
bool reader_settle_result(struct reader *reader);

#endif
