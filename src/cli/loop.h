/* The event loops, which join the app to the terminal, or to lines of text. */
#ifndef CLI_LOOP_H
#define CLI_LOOP_H

#include <time.h>

#include "ui/app.h"

/* Each runs until the players leave. For the first, the terminal must be open. */
void loop_run(struct app *app);
void loop_run_lines(struct app *app);

/* A wait, timed by the wall clock: only that shows on every system that the machine has slept. */
struct nap {
    time_t start;
    milliseconds deadline, length;
};

struct nap loop_begin_nap(milliseconds deadline);
bool loop_overslept(struct nap nap);

#endif
