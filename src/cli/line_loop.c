/* Line mode's loop. It reads by itself, since stdio would hide waiting lines from the wait. */
#include "cli/loop.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "lines/lines.h"
#include "term/signals.h"
#include "term/terminal.h"

enum {
    LINE_SIZE = RECORD_MOST_BYTES + 64, /* what fills it is no move, and too long for a comment */
};

struct line {
    char text[LINE_SIZE];
    size_t length;
};

static void end_line(struct lines *lines, struct line *line)
{
    while (line->length && strchr(" \t", line->text[line->length - 1]))
        line->length--;
    line->text[line->length] = '\0';
    line->length = 0;
    lines_tick(lines, time_now());
    lines_read(lines, line->text);
}

/* Returns false at the end of input. */
static bool read_some(struct lines *lines, struct line *line)
{
    char bytes[4096];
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

static bool await_coach(struct lines *lines)
{
    const bool goes_on = signals_sleep();

    lines->now = time_now();
    return goes_on;
}

/* Returns false at the end of input. */
static bool wait_and_read(struct lines *lines, struct line *line)
{
    const milliseconds deadline = match_deadline(&lines->session->match);
    const milliseconds now = time_now();
    const time_t start = time(NULL);
    const bool has_input = signals_wait(deadline);

    lines->printer.width = terminal_width();
    if (loop_overslept(start, now, deadline))
        session_suspend(lines->session);
    lines_tick(lines, time_now());
    if (!signals_take_suspend())
        return !has_input || read_some(lines, line);
    session_suspend(lines->session);
    saver_flush(&lines->session->saver);
    signals_stop_process();
    return true;
}

void loop_run_lines(struct session *session, enum charset charset, const struct opening *opening)
{
    struct lines lines = {
        session, {stdout, charset, terminal_width()}, time_now(), .await = await_coach};
    static struct line line;

    signals_watch_stops();
    lines_start(&lines, opening);
    while (fflush(stdout) == 0 && lines.place != PLACE_GONE && !signals_quit_asked() &&
           wait_and_read(&lines, &line))
        continue;
    lines_tick(&lines, time_now());
    lines_free(&lines);
}
