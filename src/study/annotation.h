/* A review written into its game's record. */
#ifndef STUDY_ANNOTATION_H
#define STUDY_ANNOTATION_H

#include "study/review_words.h"

/*
 * Starts *copy as the game with a mark, a comment and the better line for each move that has one.
 * Its own tags and notes are kept. Without memory it returns false; free *copy anyway.
 */
bool annotation_make(struct record *copy, const struct reviewed_game *game);

/* A comment, less the "[%idea NAME] " that it may open with. */
const char *annotation_prose(const char *comment);

#endif
