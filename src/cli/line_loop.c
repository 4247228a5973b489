/* Line mode's loop. It reads by itself, since stdio would hide waiting lines from the wait. */
#include "cli/loop.h"

#include <errno.h>
#include <unistd.h>

#include "term/signals.h"
#include "ui/lines/lines.h"

enum {
    LINE_SIZE = 256, /* the rest of a longer line is dropped, and what is kept is then no move */
};

struct line {
    char text[LINE_SIZE];
    size_t length;
};

static void end_line(struct lines *lines, struct line *line)
{
    line->text[line->length] = '\0';
    line->length = 0;
    lines_tick(lines, signals_now());
    lines_read(lines, line->text);
}

/* Returns false at the end of input. */
static bool read_some(struct lines *lines, struct line *line)
{
    char bytes[LINE_SIZE];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);

    for (ssize_t i = 0; i < count && lines->place != PLACE_GONE && !signals_quit_asked(); i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r')
            end_line(lines, line);
        else if (line->length + 1 < LINE_SIZE)
            line->text[line->length++] = (char)(bytes[i] ? bytes[i] : '?');
    }
    if (count == 0 && line->length)
        end_line(lines, line);
    return count > 0 || (count < 0 && errno == EAGAIN);
}

void loop_run_lines(struct app *app)
{
    struct lines lines;
    struct line line = {"", 0};

    signals_watch_stops();
    lines_start(&lines, app, stdout, signals_nap);
    while (fflush(stdout) == 0 && lines.place != PLACE_GONE && !signals_quit_asked()) {
        const milliseconds deadline = match_deadline(&app->match);
        const struct nap nap = loop_begin_nap(deadline);
        const enum wait_result result = signals_wait(deadline);

        if (loop_overslept(nap))
            lines_pause(&lines);
        lines_tick(&lines, signals_now());
        if (signals_take_suspend()) {
            lines_pause(&lines);
            saver_flush(&app->saver);
            signals_stop_process();
        } else if (result != WAIT_NO_INPUT && !read_some(&lines, &line)) {
            break;
        }
    }
    lines_pause(&lines);
}
