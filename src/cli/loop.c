#include "cli/loop.h"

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

struct nap loop_begin_nap(milliseconds deadline)
{
    return (struct nap){time(NULL), deadline, deadline - signals_now()};
}

bool loop_overslept(struct nap nap)
{
    return nap.deadline != NEVER && time(NULL) - nap.start > nap.length / 1000 + OVERSLEEP;
}

/* After a sleep, the clocks stop as of before it. */
static struct event wait_for_event(struct app *app)
{
    const struct nap nap = loop_begin_nap(app_deadline(app));
    const struct event event = terminal_wait(nap.deadline);

    if (loop_overslept(nap))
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
