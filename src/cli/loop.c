#include "cli/loop.h"

#include "term/signals.h"
#include "term/terminal.h"

enum {
    LONGEST_BATCH = 50, /* milliseconds: a flood of keys must not freeze the screen */
};

static void handle(struct app *app, struct event event)
{
    if (event.kind == EVENT_RESIZE)
        canvas_resize(&app->canvas, terminal_size());
    app_handle(app, event, signals_now());
    if (event.kind == EVENT_SUSPEND)
        terminal_suspend();
}

void loop_run(struct app *app)
{
    app->canvas.look.depth = terminal_depth();
    handle(app, (struct event){.kind = EVENT_RESIZE});
    while (app_is_running(app)) {
        app_draw(app);
        terminal_show(&app->canvas);

        struct event event = terminal_wait(app_deadline(app));
        const milliseconds batch_end = signals_now() + LONGEST_BATCH;
        do
            handle(app, event);
        while (app_is_running(app) && app->now < batch_end && terminal_poll(&event));
    }
}
