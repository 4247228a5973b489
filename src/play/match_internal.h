/* What the match's files share. */
#ifndef PLAY_MATCH_INTERNAL_H
#define PLAY_MATCH_INTERNAL_H

#include "play/match.h"

void match_save(struct match *match);

/* Leaves the game whole in its file, undone moves and result restored, and turns to a new file. */
void match_branch(struct match *match);

/* Forgets what belonged to the last turn, and passes the event on. */
struct event match_begin_turn(struct match *match, struct event event);

struct event match_play(struct match *match, game_move move);
struct event match_declare(struct match *match, struct outcome outcome);

#endif
