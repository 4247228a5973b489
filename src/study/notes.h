/* A record's comments, variations and marks, for whatever shows its moves. */
#ifndef STUDY_NOTES_H
#define STUDY_NOTES_H

#include "tavoliere/record.h"

#include "board/kit.h"
#include "words/text.h"

/* Moves to show. The notes of the first `noted` of them, and of the start, are a record's. */
struct move_list {
    const struct history *history;
    const struct record *record; /* NULL if there are no notes */
    size_t noted;
    size_t length;    /* it may take in undone moves */
    bool lists_lines; /* variations are shown elsewhere, as lines to follow */
};

struct move_list move_list_of(const struct record *record);

/* The move that leads to a ply, with its mark: "e5!?". */
struct phrase notes_move(const struct move_list *list, size_t ply);

/* Each comment and variation after that move, from index 0; NULL past the last. */
const char *notes_comment(const struct move_list *list, size_t ply, size_t index);

/* What that move did, a swap that followed, and its mark if it has one; empty at ply 0. */
struct phrase notes_story(const struct move_list *list, size_t ply, const struct names *names);

/* The comments there as one text to edit, less the variations. */
void notes_to_edit(const struct record *record, size_t ply, char text[RECORD_MOST_BYTES]);

/* A move from a ply as a variation has it: with its number, if it opens a turn or the line. */
struct phrase notes_numbered(const struct history *history, size_t ply, game_move move,
                             bool is_first);

/*
 * A variation is kept as text, and replaces the move that it follows. These read it as a line. In
 * "1. e5 f5 (1... a1 2. g5 (2. h5))" there are two at ply 2: a1 g5, and a1 h5.
 */
enum {
    LONGEST_FILE_LINE = 1000, /* moves that are read */
};

int variations_count(const struct record *record, size_t ply);

/* As it was written, on one line, with its parentheses. */
struct phrase variations_text(const struct record *record, size_t ply, int index);

/*
 * Gives its legal moves, from the position before the ply's move, and returns their number. Those
 * before *first belong to the variations that enclose it.
 */
size_t variations_read(const struct record *record, size_t ply, int index,
                       game_move moves[LONGEST_FILE_LINE], size_t *first);

#endif
