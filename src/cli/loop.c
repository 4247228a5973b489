#include "cli/loop.h"

#include <time.h>

#include "term/signals.h"
#include "term/terminal.h"

enum {
    LONGEST_BATCH = 50, /* milliseconds: a flood of keys must not freeze the screen */
    OVERSLEEP = 3,      /* seconds past a deadline that show that the machine has slept */
};

static void handle(struct app *app, struct event event)
{
    if (event.kind == EVENT_RESIZE)
        canvas_resize(&app->canvas, terminal_size());
    app_handle(app, event, signals_now());
    if (event.kind == EVENT_SUSPEND) {
        saver_flush(&app->saver);
        terminal_suspend();
    }
}

/* Only the wall clock shows a sleep on every system. The clocks stop as of before it. */
static struct event wait_for_event(struct app *app)
{
    const milliseconds deadline = app_deadline(app);
    const time_t asleep = time(NULL);
    const struct event event = terminal_wait(deadline);

    if (deadline != NEVER && time(NULL) - asleep > (deadline - app->now) / 1000 + OVERSLEEP)
        app_handle(app, (struct event){.kind = EVENT_SUSPEND}, app->now);
    return event;
}

void loop_run(struct app *app)
{
    app->canvas.look.depth = terminal_depth();
    handle(app, (struct event){.kind = EVENT_RESIZE});
    while (app_is_running(app)) {
        app_draw(app);
        terminal_show(&app->canvas);

        struct event event = wait_for_event(app);
        const milliseconds batch_end = signals_now() + LONGEST_BATCH;
        do
            handle(app, event);
        while (app_is_running(app) && app->now < batch_end && terminal_poll(&event));
    }
}
