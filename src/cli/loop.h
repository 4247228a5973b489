/* The event loop, which joins the app to the terminal. */
#ifndef CLI_LOOP_H
#define CLI_LOOP_H

#include "ui/app.h"

/* Runs until the app is done. The terminal must be open. */
void loop_run(struct app *app);

#endif
