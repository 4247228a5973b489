/* What the parts of Nodino's kit share. */
#ifndef GAMES_NODINO_KIT_H
#define GAMES_NODINO_KIT_H

#include "board/kit.h"

#define TEXT DECLARE_TEXT
#include "games/nodino/words.def"
#undef TEXT

extern const struct kit nodino_kit;
extern const struct speech nodino_speech;
extern const struct engine nodino_engine;
extern const struct tutor nodino_tutor;
extern const struct puzzle_book nodino_puzzles;
extern const struct course nodino_course;

/* The centre board alone, as plain tic-tac-toe. */
extern const struct lesson_board nodino_lone_board;

/* Puts the board before a lone digit, if there is only one in which to play. */
struct phrase nodino_complete(const union position *position, const char *typed);

/* A board's or a cell's place in words, such as "top-left". */
const char *nodino_place_name(int place);

/* Who has which cells of a small board, as sentences. */
struct phrase nodino_cells_in_words(const struct nodino *position, int board, bool names_free);

#endif
