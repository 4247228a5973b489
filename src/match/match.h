/*
 * A game being played, with its players, their score and their clocks. Requests and the time go in,
 * and events come out. It alone runs the clocks, saves, and has the computer move.
 *
 *   blank --move--> under way --last move, resignation, draw, time--> over
 *                    ^     ^                                         |  ^
 *                    |     +--------------- take back ---------------+  | redo
 *                    |     |                                    undo v  |
 *                    |     +--------------- take back ------- behind the result
 *                    +---- a new move: as practice, in a new file ---+
 *
 * Every change is saved, except behind a result: there the file keeps the finished game.
 */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "tavoliere/history.h"

#include "base/time.h"
#include "coach/tip.h"
#include "match/clock.h"
#include "match/levels.h"
#include "match/lineup.h"
#include "match/results.h"
#include "match/saved.h"
#include "store/saver.h"
#include "store/settings.h"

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

/* A tip that a player has asked for. It lasts until the turn ends. */
struct tip_request {
    enum {
        TIP_UNASKED,
        TIP_COMING,
        TIP_READY,
    } state;
    bool shows_line; /* asking again shows it, and then hides it */
    struct tip tip;  /* the coach's while it is coming */
};

/* How much of the game the players have before them. */
enum attention {
    ATTENTION_AWAY,  /* no clock runs */
    ATTENTION_ASIDE, /* they look back, or are being asked something: the computer waits */
    ATTENTION_FULL,
};

/* Front ends read the fields, and change none. */
struct match {
    struct record record;
    struct outcome undone_result; /* declared after the undone moves, or ENDING_NONE */
    struct game_clock clock;
    struct score earlier; /* all but this game's result, unless is_in_score */
    bool is_in_score;
    bool is_copy;         /* the game counts through another file */
    bool awaits_score;    /* until the results have been read */
    enum side computer;   /* SIDE_NONE between two people */
    int level;            /* as it was asked for, so perhaps LEVEL_AUTO; the record has its value */
    struct track track;   /* of the computer's opponent, as of `earlier` */
    unsigned games_begun; /* after the first, the next is between the same people */
    bool has_file;
    bool is_behind_result;      /* undo has gone back from a result, which stays in the file */
    int64_t final_times[2];     /* the clocks at that result */
    struct overrides overrides; /* for the next game */
    bool is_open;               /* from its start until match_leave */
    bool is_paused, is_draw_offered, has_reply;
    enum attention attention;
    milliseconds now, turn_start;
    struct partner_move reply;
    struct tip_request tip;

    /* These outlast each game. */
    struct match_services {
        const struct settings *settings;
        struct saver *saver;
        struct results *results;
        const struct progress *progress;
        struct coach *coach;
        uint64_t random;
        milliseconds reply_pause; /* so that a player sees their own move before the reply */
    } services;
};

void match_init(struct match *match, struct match_services services);
void match_free(struct match *match);

/* As overrides_add, but false too for a name or a swap that the next game cannot have. */
bool match_override(struct match *match, enum term term, const char *value);

/* The rematch, or before any game the usual lineup; with the overrides on top. */
struct lineup match_next_lineup(const struct match *match);

/* With NULL for the start that the lineup gives. */
struct event match_start(struct match *match, const struct lineup *lineup,
                         const union position *start);

/*
 * Begins a game that does not count, with a line's moves, between a record's people. False if the
 * line is over.
 */
bool match_play_on(struct match *match, const struct record *people, const struct history *line,
                   enum side computer);

/* Goes on with a game from saved_load, and takes over its memory. */
void match_resume(struct match *match, struct loaded_game *loaded);

/* Goes on with the game that was left. */
void match_reopen(struct match *match);

/* Waits for the disk, and saves the game again if its file has lost it. Returns 0 or an error. */
int match_secure(struct match *match);

/* Stops the clock and secures the game. */
void match_leave(struct match *match);

struct event match_request(struct match *match, struct request request);

/* A request that needs no more than its kind. */
static inline struct event match_ask(struct match *match, enum request_kind kind)
{
    return match_request(match, (struct request){.kind = kind});
}

/* Charges the time that has passed, and takes what the coach has found. */
struct event match_tick(struct match *match, milliseconds now);

/* It holds from the last tick on. */
void match_attend(struct match *match, enum attention attention);

/* When a tick is next due, unless the coach has news first. */
milliseconds match_deadline(const struct match *match);

/* Takes the comments, variations and any mark of help from a copy of its record, and saves. */
void match_take_notes(struct match *match, const struct record *copy);

/* Lets go of a game that has been left, since its file has been changed or deleted. */
void match_forget(struct match *match);

/* As tags_rename, and saves it. */
bool match_rename(struct match *match, const struct player pair[2]);

/* Whether the game has just brought a person's first win against a whole level. */
bool match_is_first_win(const struct match *match);

/* The level that follows the computer's opponent, counting this game once it is over. */
int match_level_after(const struct match *match);

/* It follows a change in the settings. */
void match_set_level(struct match *match, int level);

static inline const struct history *match_history(const struct match *match)
{
    return &match->record.history;
}

static inline enum side match_turn(const struct match *match)
{
    return history_turn(match_history(match));
}

static inline bool match_is_over(const struct match *match)
{
    return history_outcome(match_history(match)).ending != ENDING_NONE;
}

static inline bool match_awaits_computer(const struct match *match)
{
    return match_turn(match) == match->computer && !match_is_over(match);
}

/* Begun, even if every move has been undone, and not over. */
bool match_is_under_way(const struct match *match);

/* Nothing has happened in it, so another game may take its place. */
bool match_is_blank(const struct match *match);

/* Whether the clock waits for a player to wake it. The computer never waits for that. */
bool match_clock_waits(const struct match *match);

/* Whether the player to move may ask for a tip. */
bool match_has_tips(const struct match *match);

/* A threat to win that a beginner is warned of unasked. Its `fact` is NULL if there is none. */
struct finding match_warning(const struct match *match);

/* The same for what a move, or GAME_NO_CELL, would lose. A tip's own move gets none. */
struct finding match_warning_of(const struct match *match, int move);

/* Whether the player to move may take the other side instead. */
bool match_may_swap(const struct match *match);

/* Whether there is a result that could be taken back. */
static inline bool match_has_result(const struct match *match)
{
    return match->is_behind_result ||
           (match->has_file && match_is_over(match) && !match_is_blank(match));
}

/* Counting this game once it is over. It is nil until a tick after the results have been read. */
struct score match_score(const struct match *match);

/* Waits for the results, for a front end that cannot correct what it has said. */
void match_await_score(struct match *match);

#endif
