/* The event loops, which join a front end to the terminal, or to lines of text. */
#ifndef CLI_LOOP_H
#define CLI_LOOP_H

#include "learn/opening.h"
#include "screens/stack.h"

/* Each runs until the players leave. For the first, the terminal must be open. */
void loop_run_screens(struct stack *stack);
void loop_run_lines(struct session *session, enum charset charset, const struct opening *opening);

/*
 * Whether a wait that began then, by the wall clock, has ended so long after its deadline that the
 * machine must have slept. No other clock shows that on every system.
 */
static inline bool loop_overslept(time_t start, milliseconds now, milliseconds deadline)
{
    enum {
        SPARE_SECONDS = 3
    };

    return deadline != NEVER && time(NULL) - start > (deadline - now) / 1000 + SPARE_SECONDS;
}

#endif
