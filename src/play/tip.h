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
    struct tip tip; /* the coach's while it is coming */
};

/* Keeps the coach at a tip that is coming. ANSWER_COMING only means that there is no news. */
static inline enum answer tip_attend(struct tip_wish *wish, struct coach *coach,
                                     const struct history *history)
{
    const enum answer answer =
        wish->state == TIP_COMING ? coach_ask(coach, history, job_tip, &wish->tip) : ANSWER_COMING;

    if (answer != ANSWER_COMING)
        wish->state = answer == ANSWER_READY ? TIP_READY : TIP_UNASKED;
    return answer;
}

static inline void tip_forget(struct tip_wish *wish, struct coach *coach)
{
    coach_release(coach, &wish->tip);
    wish->state = TIP_UNASKED;
}

#endif
