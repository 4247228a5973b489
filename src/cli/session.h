/* What every command that people play does before and after. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/call.h"
#include "ui/app.h"

void session_prepare(struct app *app, const struct call *call);

/* Runs the screen that is open until the players leave, and frees the app. */
enum status session_run(struct app *app, const struct call *call);

#endif
