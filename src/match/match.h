/*
 * A game being played, with its players, their running score and their clocks. Every change is
 * saved. Time is passed in, in milliseconds, through match_tick.
 */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "coach/tasks.h"
#include "match/clock.h"
#include "store/load.h"
#include "store/saver.h"
#include "store/settings.h"

/* Games won by the people who now play each side, and at SIDE_NONE games drawn. */
struct score {
    int64_t games[3];
};

struct match {
    struct record record;
    struct game_clock clock;
    struct score earlier; /* before this game */
    struct saver *saver;
    enum side computer; /* SIDE_NONE between two people */
    int level;
    bool has_players; /* a game has been begun, so the next is between the same people */
    bool is_paused;   /* until a player says otherwise */
    bool is_running;  /* the clock is charging the player to move */
    int64_t now;
};

void match_init(struct match *match, struct saver *saver);
void match_free(struct match *match);

/* Says who plays the next game. A change of opponent starts a new score. */
void match_seat(struct match *match, enum side computer, int level);

/*
 * Begins a game. After another between the same people, the score carries over, and if that one
 * was finished the sides swap, which it reports by returning true.
 */
bool match_start(struct match *match, const struct game *game, const struct settings *settings);

/* Begins a game between a record's players, from a ply. A computer takes the side not to move. */
bool match_start_from(struct match *match, const struct record *record, size_t ply,
                      const struct settings *settings);

/* As load_game, and it checks the tags that a match keeps too. */
bool match_load(const char *path, const struct game *game, struct loaded_game *loaded,
                struct load_error *error);

/* Goes on with a game from match_load, and takes over its memory. */
void match_resume(struct match *match, struct loaded_game *loaded);

const struct history *match_history(const struct match *match);
enum side match_turn(const struct match *match);
bool match_is_over(const struct match *match);

/* Begun, and not over. */
bool match_is_under_way(const struct match *match);

/* "" for a player with no name. */
const char *match_name(const struct record *record, enum side side);
void match_rename(struct match *match, enum side side, const char *name);

/* "first" or "second", in either case; else SIDE_NONE. The name may be NULL. */
enum side match_side_named(const char *name);

/* The level at which the computer plays a side of a record, or 0 if a person does. */
int match_level(const struct record *record, enum side side);

bool match_awaits_computer(const struct match *match);

/* What to ask the coach when it does: its level, and the time that its clock allows. */
struct partner_move match_partner_order(const struct match *match);

/* Counting this game once it is over. */
struct score match_score(const struct match *match);

enum refusal match_play(struct match *match, game_move move);

/* Against the computer, each goes to the player's own turn. */
bool match_undo(struct match *match);
bool match_redo(struct match *match);

/* The ply to which undo would go back; the length if it would take no move back. */
size_t match_undo_ply(const struct match *match);

void match_declare(struct match *match, struct outcome outcome);

/* Charges the time that has passed. Returns true if that has just lost the game. */
bool match_tick(struct match *match, int64_t now);

/* Says whether the players can see the game. The clock runs only then, and when not paused. */
void match_attend(struct match *match, bool is_attended);

/* When the running clock next shows another second, or INT64_MAX. */
int64_t match_deadline(const struct match *match);

#endif
