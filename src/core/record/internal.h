/* What the record's files share. */
#ifndef CORE_RECORD_INTERNAL_H
#define CORE_RECORD_INTERNAL_H

#include "tavoliere/record.h"

/* The names that the linker sees. */
#define record_add_note tavoliere_record_add_note
#define record_add_tag tavoliere_record_add_tag
#define record_drop_start_tags tavoliere_record_drop_start_tags
#define record_ending_words tavoliere_record_ending_words
#define record_keep_ending_words tavoliere_record_keep_ending_words
#define record_is_start_tag tavoliere_record_is_start_tag
#define record_is_tag_character tavoliere_record_is_tag_character
#define record_names_start tavoliere_record_names_start

enum note_kind {
    NOTE_TAG,
    NOTE_MARK,
    NOTE_COMMENT,
    NOTE_VARIATION, /* with its parentheses */
    NOTE_LINE,      /* a comment that had no braces round it, so its brackets became parentheses */
};

struct record_note {
    enum note_kind kind;
    char *name; /* a tag's */
    char *text;
    size_t place; /* the line on which a tag was read; for the rest, the ply that they follow */
};

/*
 * These append copies, with no search, since reading must stay linear. A note follows the last move
 * played. Each returns false without memory.
 */
bool record_add_tag(struct record *record, const char *name, const char *value, size_t line);
bool record_add_note(struct record *record, enum note_kind kind, const char *text, size_t length);

/* Keeps a Termination in free words, for the game as it stands. False without memory. */
bool record_keep_ending_words(struct record *record, const char *words);

/* Those words, or NULL if there are none or the game no longer stands so. */
const char *record_ending_words(const struct record *record);

bool record_is_tag_character(int c);

/* Whether a tag's name is Position or FEN. */
bool record_names_start(const char *name);

/* Whether such a tag holds a position of the game, or of any if that is NULL. */
bool record_is_start_tag(const struct record_note *tag, const struct game *game);
void record_drop_start_tags(struct record *record);

/* The number of the turn in which a ply is played: one move of each side, counted from 1. */
static inline size_t record_turn_number(const struct history *history, size_t ply)
{
    return (ply + (history_turn_at(history, 0) == SIDE_SECOND)) / 2 + 1;
}

#endif
