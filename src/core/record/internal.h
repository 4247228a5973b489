/* What the record's files share. */
#ifndef CORE_RECORD_INTERNAL_H
#define CORE_RECORD_INTERNAL_H

#include "tavoliere/record.h"

/* A tag or a comment. */
struct record_note {
    char *name; /* NULL for a comment */
    char *text;
    size_t place; /* a comment's ply, or the line on which a tag was read */
};

/* Appends copies, with no search for an equal name: reading must stay linear. */
bool record_add_tag(struct record *record, const char *name, const char *value, size_t line);
bool record_add_comment(struct record *record, size_t ply, const char *text);

bool record_is_tag_character(int c);

#endif
