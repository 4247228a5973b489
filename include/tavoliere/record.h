/* A game with its tags and comments, and its text form. docs/records.md describes the format. */
#ifndef TAVOLIERE_RECORD_H
#define TAVOLIERE_RECORD_H

#include "tavoliere/history.h"

/* The names that the linker sees. */
#define record_add_variation tavoliere_record_add_variation
#define record_comment tavoliere_record_comment
#define record_comment_at tavoliere_record_comment_at
#define record_copy tavoliere_record_copy
#define record_drop_comments_after tavoliere_record_drop_comments_after
#define record_free tavoliere_record_free
#define record_init tavoliere_record_init
#define record_init_from tavoliere_record_init_from
#define record_is_variation tavoliere_record_is_variation
#define record_mark tavoliere_record_mark
#define record_read tavoliere_record_read
#define record_result_text tavoliere_record_result_text
#define record_set_comment tavoliere_record_set_comment
#define record_set_mark tavoliere_record_set_mark
#define record_set_tag tavoliere_record_set_tag
#define record_tag tavoliere_record_tag
#define record_tag_line tavoliere_record_tag_line
#define record_tag_name tavoliere_record_tag_name
#define record_write tavoliere_record_write

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RECORD_FORMAT = 1, /* of a game from the usual start */
    RECORD_MOST_BYTES = 1 << 20,
    RECORD_WORD_SIZE = 48,
    RECORD_MARK_SIZE = 4,
    RECORD_MOST_DEPTH = 100,  /* of variations within variations */
    RECORD_FORMAT_SET_UP = 2, /* of a game from any other position */
};

/* A record owns memory. Its history is public; the other fields are private. */
struct record {
    struct history history;
    struct record_notes {
        struct record_note *items;
        size_t count, capacity;
    } tags, comments;
    struct record_ending {
        char *words; /* a Termination in somebody's own words, or NULL */
        struct outcome outcome;
        char position[GAME_POSITION_SIZE];
    } ending;
};

/* New faults are added at the end. The comments say what `word` and `detail` hold. */
enum record_fault {
    RECORD_OK,
    RECORD_NO_MEMORY,
    RECORD_TOO_LARGE,
    RECORD_NOT_TEXT, /* the line is not UTF-8, or holds a NUL */
    RECORD_BAD_MOVE, /* the move as written; as it was understood */
    RECORD_BAD_TAG,
    RECORD_BAD_TAG_VALUE, /* the tag; its value */
    RECORD_REPEATED_TAG,  /* the tag */
    RECORD_LATE_TAG,
    RECORD_OPEN_COMMENT,
    RECORD_NEWER_FORMAT, /* the tag; its value */
    RECORD_OTHER_GAME,   /* the tag; its value */
    RECORD_WHICH_GAME,
    RECORD_WRONG_RESULT,       /* the result given; the true one */
    RECORD_UNEXPLAINED_RESULT, /* the result given; a Termination that would explain it */
    RECORD_WRONG_TERMINATION,  /* its value */
    RECORD_AFTER_RESULT,       /* the word */
    RECORD_NUMBER_OR_MOVE,     /* the word; the move that it may be */
    RECORD_TITLE_OR_MOVES,     /* the line's first word */
    RECORD_TITLE_HAS_MOVE,     /* the move; only a remark on a record that was read */
    RECORD_ENDING_ASSUMED,     /* the result; the ending taken for it. A remark too */
    RECORD_MISSING_MOVE,       /* the move number; the one that was due */
    RECORD_EXTRA_MOVE,         /* the same */
    RECORD_EARLY_REPLY,        /* the move number */
    RECORD_SECOND_GAME,
    RECORD_OPEN_VARIATION,
    RECORD_DEEP_VARIATION,
    RECORD_OTHER_NOTATION,   /* the word; the first move */
    RECORD_COMMENT_HAS_MOVE, /* the move. A remark */
    RECORD_GAP,              /* the move after it, in a game with no numbers. A remark */
    RECORD_EITHER_GAME,      /* the game that was read; the other. A remark */
    RECORD_ENDING_IGNORED,   /* the Termination. A remark */
    RECORD_BAD_POSITION,     /* the tag */
    RECORD_POSITION_IGNORED, /* a game of Format 1 was played from the usual start. A remark */
    RECORD_SEMICOLON,        /* the word after it, which PGN would take for a comment. A remark */
};

/* The strings are UTF-8 with no control characters. */
struct record_error {
    enum record_fault fault;
    size_t line; /* from 1; 0 if it concerns the whole file */
    char word[RECORD_WORD_SIZE];
    char detail[RECORD_WORD_SIZE];
    /* For RECORD_BAD_MOVE. The game is NULL if nothing had told it yet. */
    size_t move; /* from 1, counting both players' */
    enum refusal refusal;
    const struct game *game;
    union position position;
    /* For RECORD_BAD_POSITION, with the game above. */
    enum position_fault position_fault;
    int part; /* as game_faulty_part gives it */
};

/* Starts an empty record. It allocates nothing. */
void record_init(struct record *record, const struct game *game);
void record_init_from(struct record *record, const struct game *game, const union position *start);
void record_free(struct record *record);

/* Starts *copy as an independent copy. Without memory it returns false and leaves that empty. */
bool record_copy(struct record *copy, const struct record *record);

/*
 * Reads a record of `game`, or of any game if that is NULL, into *record, whose old content is
 * not freed. On failure *record is untouched. *error is always filled in.
 */
bool record_read(struct record *record, const struct game *game, const void *bytes, size_t size,
                 struct record_error *error);

/* The record as UTF-8 text, for the caller to free; NULL without memory. */
char *record_write(const struct record *record);

/*
 * A tag's value, or NULL. Names match in either case. Format, Game, Result and Termination are
 * not kept as tags, nor is a Position or FEN that gave the start: they follow from the history.
 * A Termination that was read in free words is written again while the game ends as it did then.
 */
const char *record_tag(const struct record *record, const char *name);

/* The names of the tags, in the order in which they are written; NULL past the last. */
const char *record_tag_name(const struct record *record, size_t index);

/* The line on which a tag was read, or 0. */
size_t record_tag_line(const struct record *record, const char *name);

/*
 * Sets a tag, or removes it if the value is NULL. Control characters become spaces. Returns false
 * without memory, or for a name that is not letters, digits and underscores or is one of the four.
 */
bool record_set_tag(struct record *record, const char *name, const char *value);

/* The comment after that many moves, or NULL. Of several there, the first. */
const char *record_comment(const struct record *record, size_t ply);

/*
 * Each of the comments there, from index 0; NULL past the last. A variation counts as a comment, as
 * it was written and with its parentheses.
 */
const char *record_comment_at(const struct record *record, size_t ply, size_t index);
bool record_is_variation(const struct record *record, size_t ply, size_t index);

/*
 * Replaces the comments there, but for variations, with one; or with none if the text is NULL. Its
 * braces become parentheses, and control characters but line ends become spaces. Returns false
 * without memory.
 */
bool record_set_comment(struct record *record, size_t ply, const char *text);

/*
 * Adds a variation after the notes of the move that it replaces. The text has its parentheses, and
 * is not checked. Returns false without memory.
 */
bool record_add_variation(struct record *record, size_t ply, const char *text);

/* The mark, such as "!?", of the move that leads to a ply; or NULL. */
const char *record_mark(const struct record *record, size_t ply);

/* Sets it to one to three of ! and ?, or removes it if NULL. False for other text, or no memory. */
bool record_set_mark(struct record *record, size_t ply, const char *mark);

/* Forgets the comments and marks past a ply: call it when a new move replaces what was undone. */
void record_drop_comments_after(struct record *record, size_t ply);

/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *record_result_text(struct outcome outcome);

#ifdef __cplusplus
}
#endif

#endif
