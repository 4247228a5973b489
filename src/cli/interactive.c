/* The commands that people play: each opens a screen, and the loop does the rest. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/environment.h"
#include "cli/loop.h"
#include "term/signals.h"
#include "term/terminal.h"

static void prepare(struct app *app, const struct call *call)
{
    app_init(app, (struct preferences){.animation = !call->options[OPTION_NO_ANIMATION]});
    app->canvas.look.charset = call->charset;
    app->now = signals_now();
}

static enum status run(struct app *app, const struct call *call)
{
    const char *term = getenv("TERM");
    const enum terminal_status terminal =
        terminal_open((struct terminal_wishes){.colour = environment_wants_colour()});

    if (terminal == TERMINAL_OPEN) {
        loop_run(app);
        terminal_close();
    }
    app_free(app);
    if (terminal == TERMINAL_OPEN)
        return STATUS_DONE;
    return call_failed(call, SAY(terminal == TERMINAL_ABSENT ? TEXT_NO_TERMINAL : TEXT_BAD_TERMINAL,
                                 term ? term : "")
                                 .text);
}

enum status command_menu(const struct call *call)
{
    struct app app;

    prepare(&app, call);
    menu_open(&app);
    return run(&app, call);
}

enum status command_play(const struct call *call, const struct game *game)
{
    struct app app;

    prepare(&app, call);
    play_open_new(&app, game);
    return run(&app, call);
}
