/* Steps through a game that is not being played. replay.c acts, and replay_draw.c shows. */
#ifndef SCREENS_REPLAY_H
#define SCREENS_REPLAY_H

#include "coach/review.h"
#include "screens/motion.h"
#include "screens/screens.h"
#include "screens/widgets/field.h"

struct replay_screen {
    struct screen screen;
    struct loaded_game game;
    bool is_of_match; /* which then keeps its file */
    size_t ply;
    struct motion motion;
    milliseconds next_move; /* NEVER unless it is playing by itself */
    struct phrase notice;
    bool is_commenting;
    struct field comment;
    struct review review;
    enum {
        REVIEW_UNASKED,
        REVIEW_COMING, /* the coach has it */
        REVIEW_READY,
    } review_state;
};

void replay_draw(const struct screen *screen, struct canvas *canvas);

#endif
