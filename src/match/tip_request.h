/* A tip that a player has asked for. It lasts until the turn ends. */
#ifndef MATCH_TIP_REQUEST_H
#define MATCH_TIP_REQUEST_H

#include "coach/tip.h"

struct tip_request {
    enum {
        TIP_UNASKED,
        TIP_COMING,
        TIP_READY,
    } state;
    bool shows_line;
    struct tip tip; /* the coach's while it is coming */
};

/* Asking again shows the line, and then hides it. Returns whether the tip is there already. */
static inline bool tip_ask(struct tip_request *request)
{
    request->shows_line = request->state == TIP_READY && !request->shows_line;
    if (request->state == TIP_UNASKED)
        request->state = TIP_COMING;
    return request->state == TIP_READY;
}

/* Keeps the coach at a tip that is coming. ANSWER_COMING only means that there is no news. */
static inline enum answer tip_attend(struct tip_request *request, struct coach *coach,
                                     const struct history *history, coach_job *job)
{
    const enum answer answer = request->state == TIP_COMING
                                   ? coach_ask(coach, history, job, &request->tip)
                                   : ANSWER_COMING;

    if (answer != ANSWER_COMING)
        request->state = answer == ANSWER_READY ? TIP_READY : TIP_UNASKED;
    return answer;
}

static inline void tip_forget(struct tip_request *request, struct coach *coach)
{
    coach_release(coach, &request->tip);
    request->shows_line = false;
    request->state = TIP_UNASKED;
}

#endif
