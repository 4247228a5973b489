/* Cuts a record's text into tokens. It changes nothing, so a copy of a scanner looks ahead. */
#ifndef CORE_RECORD_SCAN_H
#define CORE_RECORD_SCAN_H

#include "core/record/words.h"

/* The names that the linker sees. */
#define scan_next tavoliere_scan_next

enum token_kind {
    TOKEN_END,
    TOKEN_BROKEN, /* a comment or variation that cannot be read; the end follows */
    TOKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_VARIATION,
    TOKEN_NUMBER,
    TOKEN_MOVE, /* or a word that is shaped like one */
    TOKEN_MARK,
    TOKEN_RESULT,
    TOKEN_PROSE, /* any other word, with the rest of its line */
};

struct span {
    const char *start, *end;
};

struct token {
    enum token_kind kind;
    struct span text;
    size_t line;
    const char *line_start; /* NULL unless it is the first token of its line */
    bool opens_row;         /* only tags and comments come before it on its line */
    bool has_dots;          /* a number such as "2...", which announces the reply */
    bool follows_dots, follows_comma;
    const char *semicolon; /* the last one between it and the token before on its line, or NULL */
    size_t blanks;         /* the empty cells and dashes just before it, which may be lost moves */

    struct word word;        /* the first, for prose */
    size_t number;           /* of a number */
    struct span name, value; /* of a tag; the value is still escaped */
    enum record_fault fault; /* of a broken one */
};

/* Set `at` and `line` to start. */
struct scanner {
    const char *at;
    size_t line;
    bool rows_are_numbered; /* digits that open a row are a move number, even with no dot */

    bool is_within_line, is_within_row;
    bool follows_move; /* only there does a parenthesis open a variation */
};

struct token scan_next(struct scanner *scanner);

#endif
