/* The game screen. game.c has its keys, and its other files are named for their jobs. */
#ifndef SCREENS_MATCH_GAME_H
#define SCREENS_MATCH_GAME_H

#include "screens/screens.h"
#include "screens/turn.h"

/* After the picker's. */
enum {
    MODE_LOOKING = 4,
    MODE_OVER = 8,
    MODE_WAITING = 16, /* for the computer */
};

enum game_action {
    GAME_LOOK_BACK = ACTION_OWN,
    GAME_LOOK_FORWARD,
    GAME_RETURN,
    GAME_TAKE_BACK,
    GAME_PAUSE,
    GAME_REVIEW,
    GAME_STUDY,
    GAME_READ_COMMENT,
    GAME_SETTINGS,
    GAME_WINNER_STAYS,
    GAME_NEW_PLAYERS,
    GAME_RENAME,
    GAME_STANDINGS,
    GAME_MENU,
    GAME_ASK_WHO_RESIGNS,
    GAME_ASK_WHOSE_PLACE,
    GAME_ASK_NEW,
    GAME_ASK_LEAVE,
    GAME_FIRST_RESIGNS,
    GAME_SECOND_RESIGNS,
    GAME_SEAT_FIRST, /* these three are in the order of enum side */
    GAME_SEAT_SECOND,
    GAME_SEAT_NONE,
    GAME_REQUEST,
};

/* The action that only passes a request on to the match. */
#define ASKING(request) (GAME_REQUEST + (int)(request))

struct game_screen {
    struct screen screen;
    struct match *match;
    struct turn turn;
    milliseconds line_start; /* when a tip began to play its line out */
    struct phrase notice;    /* until the next key at the board */
    bool is_alert;
    size_t looking_back; /* by so many moves */
    bool was_paused;     /* before the key that is being handled, since any key starts the clock */
};

unsigned game_mode(const struct game_screen *game);
size_t game_ply(const struct game_screen *game); /* on show */
struct names game_names(const struct game_screen *game);
void game_draw(const struct screen *screen, struct canvas *canvas);

/* Opens the question for one of the actions that ask, or for a draw that has been offered. */
void game_ask(struct game_screen *game, enum game_action action);
void game_ask_about_draw(struct game_screen *game, const char *offer);

/* Marks the board, and returns when the marks next change. */
milliseconds game_coach_mark(const struct game_screen *game, struct scene *scene);

/* The first needs a tip that is ready. */
void game_coach_draw_tip(struct flow *flow, const struct game_screen *game,
                         const struct names *names);
void game_coach_draw_asides(struct flow *flow, const struct game_screen *game);
void game_coach_draw_warning(struct flow *flow, const struct game_screen *game,
                             const struct names *names);

#endif
