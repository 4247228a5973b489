/* What the coach knows of a game: how to search it, and its ideas. */
#ifndef COACH_TUTOR_H
#define COACH_TUTOR_H

#include "coach/engine.h"
#include "coach/ideas.h"

enum {
    IDEA_NONE, /* a game numbers its own ideas from 1 */
};

/* Each is a fact that was checked on the position, but the first, which claims none. */
enum reason_kind {
    REASON_ESTIMATE,
    REASON_WINS_NOW,
    REASON_WINS_IN,
    REASON_WINS_BY_FORCE,
    REASON_ONLY_MOVE,
    REASON_ONLY_DEFENCE, /* every other move allows a win at once */
    REASON_IDEA,
};

struct reason {
    enum reason_kind kind;
    int idea; /* for REASON_IDEA */
};

struct tutor {
    const struct engine *engine;
    const struct vocabulary *vocabulary;
    /* The weightiest of this game's ideas that is true of a legal move. */
    int (*idea)(const union position *position, game_move move);
    int defending_idea; /* one that says more than REASON_ONLY_DEFENCE, or IDEA_NONE */
    /* Whether a repetition, which the solver ignores, may be near. NULL if none ever is. */
    bool (*may_repeat)(const struct history *history);
    uint64_t review_nodes; /* for each position: about a tenth of a second */
    int reach;             /* the longest win, in moves, that a puzzle can be played out to */
};

typedef const struct tutor *tutor_finder(const struct game *game);

/* The weightiest reason for a legal move. It knows of no win but one at once. */
struct reason tutor_reason(const struct tutor *tutor, const union position *position,
                           game_move move);

/* A move with which the player to move wins at once, or GAME_NO_CELL. */
int tutor_winning_move(const struct game *game, const union position *position);

#endif
