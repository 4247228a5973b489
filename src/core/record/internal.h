/* What the record's files share. */
#ifndef CORE_RECORD_INTERNAL_H
#define CORE_RECORD_INTERNAL_H

#include "tavoliere/record.h"

/* The names that the linker sees. */
#define record_add_comment tavoliere_record_add_comment
#define record_add_tag tavoliere_record_add_tag
#define record_is_tag_character tavoliere_record_is_tag_character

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

/* The number of the turn in which a ply is played: one move of each side, counted from 1. */
static inline size_t record_turn_number(const struct history *history, size_t ply)
{
    return (ply + (history_turn_at(history, 0) == SIDE_SECOND)) / 2 + 1;
}

#endif
