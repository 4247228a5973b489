/* What the parts of Bollox's kit share. */
#ifndef GAMES_BOLLOX_KIT_H
#define GAMES_BOLLOX_KIT_H

#include "board/kit.h"

#define TEXT DECLARE_TEXT
#include "games/bollox/words.def"
#undef TEXT

extern const struct kit bollox_kit;
extern const struct speech bollox_speech;
extern const struct engine bollox_engine;
extern const struct tutor bollox_tutor;
extern const struct puzzle_book bollox_puzzles;
extern const struct course bollox_course;

enum {
    BOLLOX_DIRECTIONS = 6, /* the first three go on in reading order, and the rest are opposite */
};

/* GAME_NO_CELL beyond the edge. */
int bollox_neighbour(int cell, int direction);

#endif
