/*
 * The variations that a record keeps as text, read as lines of moves. Each replaces the move that
 * it follows. In "1. e5 f5 (1... a1 2. g5 (2. h5))" there are two at ply 2: a1 g5, and a1 h5.
 */
#ifndef STUDY_VARIATIONS_H
#define STUDY_VARIATIONS_H

#include "tavoliere/record.h"

#include "words/text.h"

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
