#include "cli/session.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cli/environment.h"
#include "cli/loop.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "ui/draw/print.h"
#include "ui/text/faults.h"

/* In full on standard error, where it is seen on leaving, and in short on the first screen. */
static void report_settings(struct app *app, const struct call *call)
{
    const struct settings_report *report = &call->report;
    const struct phrase line = phrase_number(report->first_line);
    struct phrase message = SAY(TEXT_BAD_SETTING, report->path.text, line.text, report->first_text);

    if (report->system)
        message = faults_of_load(report->path.text, &(struct load_error){.system = report->system});
    else if (report->bad_lines > 1)
        phrase_add(&message, " ",
                   SAY(TEXT_MORE_BAD_SETTINGS, phrase_number(report->bad_lines - 1).text).text);
    else if (report->bad_lines == 0)
        return;
    print_text(stderr, call->charset, message.text, false);
    app->remark =
        SAY(report->system ? TEXT_SETTINGS_UNREAD : TEXT_SETTINGS_LINE_IGNORED, line.text);
}

/* A record that came on standard input has used it up, so the keys must come from the terminal. */
static void reattach_input(void)
{
    const int terminal = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDWR) : -1;

    if (terminal < 0)
        return;
    dup2(terminal, STDIN_FILENO);
    close(terminal);
}

void session_prepare(struct app *app, const struct call *call)
{
    app_init(app, &call->settings, signals_wake);
    app->canvas.look.charset = call->charset;
    app->system_language = environment_language();
    app->numpad = call->options[OPTION_NUMPAD] != NULL;
    app->computer = call->computer;
    app->coach.seed = (uint64_t)time(NULL) << 20 ^ (uint64_t)getpid();
    app->now = signals_now();
    report_settings(app, call);
    if (call->word_count == 1 && strcmp(call->words[0], "-") == 0)
        reattach_input();
}

/* The last resort of a game that never loses a game. Returns false if there was one to print. */
static bool print_unsaved(struct app *app, const struct call *call)
{
    size_t count = 0;
    int error = 0;

    for (const char *text; (text = saver_unsaved(&app->saver, count, &error)); count++) {
        call_failed(call, SAY(TEXT_PRINTING_UNSAVED, faults_of_system(error)).text);
        printf("\n%s\n", text);
        fflush(stdout);
    }
    return count == 0;
}

enum status session_run(struct app *app, const struct call *call)
{
    const struct terminal_wishes wishes = {
        .colour = environment_wants_colour() && !call->options[OPTION_NO_COLOR],
        .mouse = !call->options[OPTION_NO_MOUSE],
    };
    const bool has_started = signals_start();

    if (!has_started) {
        call_failed(call, faults_of_system(errno));
    } else if (!call->options[OPTION_PLAIN] && terminal_open(wishes)) {
        loop_run(app);
        terminal_close();
    } else {
        loop_run_lines(app);
    }
    saver_retry(&app->saver);

    const bool is_saved = print_unsaved(app, call);
    app_free(app);
    return has_started && is_saved ? STATUS_DONE : STATUS_FAILED;
}
