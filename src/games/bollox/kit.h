/* What the parts of Bollox's kit share. */
#ifndef GAMES_BOLLOX_KIT_H
#define GAMES_BOLLOX_KIT_H

#include "present/kit.h"

#define TEXT DECLARE_TEXT
#include "games/bollox/words.def"
#undef TEXT

enum {
    BOLLOX_BAN_STOPS_BLOCK = IDEA_NONE + 1, /* the mover can make five in the cell just emptied */
    BOLLOX_STOPS_FIVE,
    BOLLOX_MAKES_FOUR, /* four of five cells in a line, with the fifth empty */
    BOLLOX_CAPTURES,
    BOLLOX_STOPS_FOUR, /* the opponent would make such a four in that cell */
    BOLLOX_SAVES_PAIR, /* the opponent would capture in that cell */
    BOLLOX_MAKES_THREE,
};

extern const struct kit bollox_kit;
extern const struct engine bollox_engine;
extern const struct tutor bollox_tutor;
extern const struct puzzle_book bollox_puzzles;
extern const struct course bollox_course;

struct phrase bollox_area(const union position *position, game_move move, struct area *area);

#endif
