/* What a front end asks of a match, and what it hears back. */
#ifndef MATCH_REQUESTS_H
#define MATCH_REQUESTS_H

#include "tavoliere/history.h"

enum request_kind {
    REQUEST_MOVE,
    REQUEST_MOVES, /* for both sides, as when they are pasted */
    REQUEST_UNDO,  /* against the computer, this and redo go to the player's own turn */
    REQUEST_REDO,
    REQUEST_TAKE_BACK, /* undoes a result, so that it no longer counts */
    REQUEST_TIP,
    REQUEST_PAUSE,
    REQUEST_WAKE, /* a player is at the keyboard, which ends a pause */
    REQUEST_RESIGN,
    REQUEST_OFFER_DRAW,
    REQUEST_ACCEPT_DRAW,
    REQUEST_DECLINE_DRAW,
    REQUEST_NEW_GAME, /* from the same start */
    REQUEST_SET_UP,   /* a new game, with the start and the moves given */
    REQUEST_SEAT_COMPUTER,
    REQUEST_SWAP, /* the second player takes the first side, with its one move */
};

struct request {
    enum request_kind kind;
    game_move move;
    const struct history *moves; /* the game as it is to be */
    enum side side;              /* who resigns; or the computer's, with SIDE_NONE for none */
    int level;                   /* the computer's; 0 for the one it has, or else the settings' */
};

enum event_kind {
    EVENT_NONE,
    /* These say that a request has failed. */
    EVENT_REFUSED,
    EVENT_NOTHING_TO_UNDO,
    EVENT_NOTHING_TO_REDO,
    EVENT_NO_CLOCK,
    EVENT_TIPS_ARE_OFF,
    EVENT_TIPS_ARE_THEIRS,
    EVENT_NO_SWAP,
    EVENT_NO_COACH,
    EVENT_COACH_FAILED,
    /* These leave the game as it is. */
    EVENT_TIP,
    EVENT_DRAW_OFFERED,
    EVENT_DRAW_DECLINED,
    /* With each of the rest, a new turn begins. */
    EVENT_STARTED,
    EVENT_TURNED,       /* started, by the one who did not start the last game */
    EVENT_DRAWN_BY_LOT, /* started, by whoever the lot chose */
    EVENT_BRANCHED,     /* moved or ended in a new file, and the old game was kept whole */
    EVENT_SEATED,
    EVENT_MOVED,
    EVENT_MOVED_FOR_COMPUTER,
    EVENT_UNDONE,
    EVENT_REDONE,
    EVENT_SWAPPED,
    EVENT_SWAP_UNDONE,
    EVENT_RESULT_STANDS, /* undone, for practice only */
    EVENT_RESULT_UNDONE,
    EVENT_ENDED, /* by a declaration or the clock */
};

struct event {
    enum event_kind kind;
    size_t ply;     /* of the first move that was undone or redone */
    game_move move; /* that was refused, and why */
    enum refusal refusal;
    enum side seat; /* that the lot chose */
    bool rings;     /* the bell, for a clock that has run out */
};

static inline struct event event_of(enum event_kind kind)
{
    return (struct event){.kind = kind};
}

static inline bool event_is_refusal(struct event event)
{
    return event.kind >= EVENT_REFUSED && event.kind <= EVENT_COACH_FAILED;
}

static inline bool event_begins_game(struct event event)
{
    return event.kind >= EVENT_STARTED && event.kind <= EVENT_DRAWN_BY_LOT;
}

static inline bool event_begins_turn(struct event event)
{
    return event.kind >= EVENT_STARTED;
}

#endif
