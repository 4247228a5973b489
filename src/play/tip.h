/* A tip that a player has asked for. It lasts until the turn ends. */
#ifndef PLAY_TIP_H
#define PLAY_TIP_H

#include "coach/jobs.h"

struct tip_wish {
    enum {
        TIP_UNASKED,
        TIP_COMING,
        TIP_READY,
    } state;
    bool shows_line;
    struct tip tip; /* the coach's while it is coming */
};

/* Asking again shows the line, and then hides it. Returns whether the tip is there already. */
static inline bool tip_ask(struct tip_wish *wish)
{
    wish->shows_line = wish->state == TIP_READY && !wish->shows_line;
    if (wish->state == TIP_UNASKED)
        wish->state = TIP_COMING;
    return wish->state == TIP_READY;
}

/* Keeps the coach at a tip that is coming. ANSWER_COMING only means that there is no news. */
static inline enum answer tip_attend(struct tip_wish *wish, struct coach *coach,
                                     const struct history *history, coach_job *job)
{
    const enum answer answer =
        wish->state == TIP_COMING ? coach_ask(coach, history, job, &wish->tip) : ANSWER_COMING;

    if (answer != ANSWER_COMING)
        wish->state = answer == ANSWER_READY ? TIP_READY : TIP_UNASKED;
    return answer;
}

static inline void tip_forget(struct tip_wish *wish, struct coach *coach)
{
    coach_release(coach, &wish->tip);
    wish->shows_line = false;
    wish->state = TIP_UNASKED;
}

#endif
