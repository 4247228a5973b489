/*
 * The state of reading a record. Each file calls only those after it in this list:
 *
 *   read.c    takes the tokens in turn, and hands each to one of the next three
 *   layout.c  tells the moves from the prose round them
 *   moves.c   plays the moves and checks their numbers
 *   tags.c    applies the tags: the game, its start, its players and its result
 *   scan.c    cuts the text into tokens
 *   words.c   knows the characters, words and notations
 */
#ifndef CORE_RECORD_READER_H
#define CORE_RECORD_READER_H

#include "core/record/internal.h"
#include "core/record/scan.h"

/* The names that the linker sees. */
#define reader_check_number tavoliere_reader_check_number
#define reader_claim_result tavoliere_reader_claim_result
#define reader_is_broken_tag tavoliere_reader_is_broken_tag
#define reader_name_players tavoliere_reader_name_players
#define reader_outline tavoliere_reader_outline
#define reader_read_heading tavoliere_reader_read_heading
#define reader_read_move tavoliere_reader_read_move
#define reader_read_prose tavoliere_reader_read_prose
#define reader_read_tag tavoliere_reader_read_tag
#define reader_set_game tavoliere_reader_set_game
#define reader_settle_game tavoliere_reader_settle_game
#define reader_settle_result tavoliere_reader_settle_result
#define reader_settle_start tavoliere_reader_settle_start
#define reader_take_position_line tavoliere_reader_take_position_line

/* Where the moves lie and how they are numbered, as a first pass over the text finds. */
struct outline {
    struct scanner moves;   /* stands at the first of them, after the headings */
    bool has_move_one;      /* they open with that number, so anything above is a heading */
    bool counts_plies;      /* the numbers count single moves, and not turns */
    struct word first_move; /* empty if there is none */
    const char *last_move;  /* NULL if there is none */
    const char *after_gap;  /* in a game with no numbers, a move that may follow a lost one */
};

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
    bool heeds_old_position;      /* a Position tag gives the start even in Format 1 */
    size_t ignored_position_line; /* of a Position tag that did not, or 0 */

    size_t last_number;  /* 0 before the first */
    size_t usual_blanks; /* the empty cells between the first number and its move */
    bool has_empty_row;  /* a number has come after the last move */
    bool looks_like_pgn; /* no comma parted the last number from its move */

    unsigned tags_seen; /* a bit for each tag that may appear only once */
    int format;         /* the Format tag, or 0. With one, Black and White name nobody */
    const char *result; /* as claimed, or NULL */
    size_t result_line;
    bool has_result_tag;
    bool result_was_last; /* a result stood in the move text */
    enum ending termination;
    const char *termination_words; /* in place of an ending's name, or NULL */
    size_t termination_line;
};

/* Fills in the error and returns false. If reading goes on and succeeds, the error is a remark. */
static inline bool reader_fail(struct reader *reader, enum record_fault fault, const char *word,
                               const char *detail)
{
    reader->error->fault = fault;
    reader->error->line = reader->line;
    word_copy(reader->error->word, word);
    word_copy(reader->error->detail, detail);
    return false;
}

/* Passes on the result of a call that can fail only for lack of memory. */
static inline bool reader_stored(struct reader *reader, bool is_stored)
{
    return is_stored || reader_fail(reader, RECORD_NO_MEMORY, "", "");
}

static inline bool reader_keep_note(struct reader *reader, enum note_kind kind, struct span text)
{
    return reader_stored(reader, record_add_note(&reader->record, kind, text.start,
                                                 (size_t)(text.end - text.start)));
}

static inline bool reader_has_move_after(const struct reader *reader, const struct token *token)
{
    return reader->outline.last_move && token->text.start < reader->outline.last_move;
}

/* layout.c */

/* The first pass. `has_start` says that the text opened with a position. */
struct outline reader_outline(const char *text, bool has_start);

/* These read the rest of a line above the moves, and prose among or below them. */
bool reader_read_heading(struct reader *reader, const struct token *first);
bool reader_read_prose(struct reader *reader, const struct token *prose);

/* moves.c */

/* Whether the game is known, or can be told from the players' tags. */
bool reader_settle_game(struct reader *reader);

/* Plays a move. A token of prose is refused as a bad move. */
bool reader_read_move(struct reader *reader, const struct token *token);

/* Checks a move number, since only the numbers show a lost move or a second game. */
bool reader_check_number(struct reader *reader, const struct token *number);

/* tags.c */

void reader_set_game(struct reader *reader, const struct game *game);
bool reader_read_tag(struct reader *reader, const struct token *tag);

/* Whether prose that opens with a bracket was meant as a tag. */
bool reader_is_broken_tag(const struct token *prose);

/* Takes First and Second from the tags that are named after the sides. */
bool reader_name_players(struct reader *reader);

/* If the text opens with a bare position, makes a tag of it and blanks it out. */
bool reader_take_position_line(struct reader *reader);

/* Starts the game where the tags say. Only the first call counts, so it must follow them. */
bool reader_settle_start(struct reader *reader);

/* Notes a result from a tag or from the moves' text. Two that differ are an error. */
bool reader_claim_result(struct reader *reader, const char *result);

/* Checks the claimed result against the moves, and declares it if they do not end the game. */
bool reader_settle_result(struct reader *reader);

#endif
