/* A study in words. */
#ifndef STUDY_STUDY_WORDS_H
#define STUDY_STUDY_WORDS_H

#include "study/notes.h"
#include "study/study.h"

/* The line's moves, those ahead too, with the game's notes as far as they are the game's. */
struct move_list studies_move_list(const struct study *study);

/* The players of the game while the line is theirs; else the sides. */
const struct record *studies_players(const struct study *study, struct record *nobody);

/* Whether this is the game or a trial, for which each front end has its own text. */
struct phrase studies_place(const struct study *study, const struct text *trial);

/* One of the best moves, with its chance or its proof. */
struct phrase studies_worth(const struct study *study, int rank);
struct phrase studies_line(const struct study *study, int rank);

/* The position on the board as one line of text. */
struct phrase studies_position(const struct history *history);

/* Writes a diagram of the board to a new file in the working folder, and says what came of that. */
struct phrase studies_write_diagram(const struct study *study);

#endif
