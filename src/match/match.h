/* A game being played. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "tavoliere/record.h"

struct match {
    struct record record;
};

void match_init(struct match *match);
void match_free(struct match *match);
void match_start(struct match *match, const struct game *game);

const struct history *match_history(const struct match *match);
bool match_is_over(const struct match *match);

enum refusal match_play(struct match *match, game_move move);
bool match_undo(struct match *match);
bool match_redo(struct match *match);

#endif
