/* What the match's files share. */
#ifndef MATCH_MATCH_INTERNAL_H
#define MATCH_MATCH_INTERNAL_H

#include "match/match.h"

/* The first follows play. The second follows a comment or a name, and leaves a result's day alone.
 */
void match_save(struct match *match);
void match_save_notes(struct match *match);

/* Leaves the game whole in its file, and goes on as a new one: as practice, after a result. */
void match_branch(struct match *match);

/* Forgets what belonged to the last turn, and passes the event on. */
struct event match_begin_turn(struct match *match, struct event event);

/* The same, once it has saved. */
struct event match_changed(struct match *match, struct event event);

struct event match_play(struct match *match, game_move move);
struct event match_declare(struct match *match, struct outcome outcome);

struct event match_undo(struct match *match);
struct event match_redo(struct match *match);
struct event match_take_back(struct match *match);
struct event match_take_swap(struct match *match);

/* Redoes all, if undo has gone behind a result. */
void match_return_to_result(struct match *match);

bool match_redo_would_swap(const struct match *match);

/* Call it before anything replaces the undone moves. Returns true if the game has branched. */
bool match_discard_undone(struct match *match);

/* Has the players change sides as the swap is taken or undone, and marks it so. */
void match_turn_sides(struct record *record, struct game_clock *clock, enum swap swap);

const struct handicap *match_handicap(const struct match *match);

/* The first follows any change of players. The second takes the score if the results are ready. */
void match_seek_score(struct match *match);
void match_take_score(struct match *match);

/* A level as it is; but for LEVEL_AUTO, the one that follows a person. It may wait for the results.
 */
int match_level_for(struct match *match, int level, const struct game *game, const char *name);

/* Gives a new game the score of the last, unless the saved games can tell it. */
void match_inherit_score(struct match *match, struct score score);

#endif
