#include "cli/front_end.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "cli/environment.h"
#include "cli/loop.h"
#include "draw/text/print.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "screens/screens.h"
#include "term/signals.h"
#include "term/terminal.h"

/* In full on standard error, where it is seen on leaving. Returns it in short, for the screen. */
static struct phrase report_settings(const struct arguments *args)
{
    const struct settings_report *report = &args->report;
    const struct phrase line = phrase_number(report->first_line);
    struct phrase message = SAY(TEXT_BAD_SETTING, report->path.text, line.text, report->first_text);

    if (report->system)
        message = faults_of_load(report->path.text, &(struct load_error){.system = report->system});
    else if (report->bad_lines > 1)
        phrase_add(&message, " ",
                   SAY(TEXT_MORE_BAD_SETTINGS, phrase_number(report->bad_lines - 1).text).text);
    else if (report->bad_lines == 0)
        return phrase_of("");
    print_text(stderr, args->charset, message.text, false);
    return SAY(report->system ? TEXT_SETTINGS_UNREAD : TEXT_SETTINGS_LINE_IGNORED, line.text);
}

/* The same for a file of ours that is not UTF-8. That is the greater news, so it replaces any. */
static void report_encoding(const struct arguments *args, enum folder folder, const char *name,
                            size_t line, struct phrase *remark)
{
    struct path path;

    if (line == 0 || folders_path(folder, name, &path) != 0)
        return;
    print_text(stderr, args->charset, faults_at_line(path.text, line, text_of(TEXT_NOT_TEXT)).text,
               false);
    *remark = SAY(TEXT_FILE_NOT_TEXT, name, phrase_number(line).text);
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

/* Between two pipes there is nobody to tell. */
static void explain_line_mode(const struct arguments *args, enum terminal_fault fault)
{
    static const struct text *const reasons[] = {
        [TERMINAL_NO_INPUT] = TEXT_INPUT_NO_TERMINAL,
        [TERMINAL_NO_OUTPUT] = TEXT_OUTPUT_NO_TERMINAL,
        [TERMINAL_UNKNOWN] = TEXT_TERMINAL_UNKNOWN,
        [TERMINAL_CANNOT_DRAW] = TEXT_TERMINAL_CANNOT_DRAW,
    };

    if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO))
        status_failed(
            args,
            SAY(TEXT_LINES_BECAUSE, SAY(reasons[fault], environment_variable("TERM")).text).text);
}

/* Returns false if the full screen is not to be had. */
static bool run_screens(struct session *session, const struct arguments *args,
                        const struct opening *opening, const char *remark)
{
    const enum terminal_fault fault = terminal_open((struct terminal_wishes){
        .charset = args->charset,
        .colour = environment_wants_colour() && !args->options[OPTION_NO_COLOR],
        .mouse = !args->options[OPTION_NO_MOUSE],
    });
    struct stack stack;

    if (fault != TERMINAL_OK) {
        explain_line_mode(args, fault);
        return false;
    }
    stack_init(&stack, session);
    stack.canvas.look = terminal_look(session->settings.graphics);
    stack.has_numpad = args->options[OPTION_NUMPAD] != NULL;
    stack.remark = phrase_of(remark);
    stack.now = time_now();
    screens_open(&stack, opening);
    loop_run_screens(&stack);
    terminal_close();
    stack_free(&stack);
    return true;
}

/* The last resort of a game that never loses a game. Returns false if there was one to print. */
static bool print_unsaved(struct saver *saver, const struct arguments *args)
{
    size_t count = 0;
    int error = 0;

    saver_retry(saver);
    for (const char *text; (text = saver_unsaved(saver, count, &error)); count++) {
        status_failed(args, SAY(TEXT_PRINTING_UNSAVED, faults_of_system(error)).text);
        printf("\n%s\n", text);
        fflush(stdout);
    }
    return count == 0;
}

/* Where the options put the computer in a game that is under way. At random, it keeps its side. */
static enum side computer_wanted(struct match *match, const struct arguments *args)
{
    struct lineup lineup = {.computer = match->computer};

    if (args->options[OPTION_COMPUTER])
        term_set(&lineup, TERM_COMPUTER, args->options[OPTION_COMPUTER]);
    if (lineup.by_lot && match->computer == SIDE_NONE)
        return (enum side)random_below(&match->services.random, 2);
    return lineup.computer;
}

/* Returns the notice with what the options have changed. */
static struct phrase resume(struct match *match, const struct arguments *args,
                            struct loaded_game *game, const char *notice)
{
    struct phrase news = phrase_of(notice);

    match_resume(match, game);

    const struct request request = {REQUEST_SEAT_COMPUTER, .side = computer_wanted(match, args),
                                    .level =
                                        args->options[OPTION_LEVEL] ? args->settings.level : 0};
    if (request.side != match->computer || (request.level && request.side != SIDE_NONE)) {
        const struct names names = players_full_names(&match->record);
        phrase_add(&news, " ",
                   players_news(match, match_request(match, request), &names, TEXT_NONE).text);
    }
    return news;
}

enum status front_end_run(const struct arguments *args, struct opening opening,
                          struct loaded_game *resumed)
{
    struct phrase remark = report_settings(args);
    const uint64_t seed = (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid();
    struct session session;
    struct phrase notice;
    enum status status = STATUS_DONE;

    session_init(&session, &args->settings, seed, signals_wake);
    report_encoding(args, FOLDER_CONFIG, SETTINGS_FILE_NAME, args->report.line_not_text, &remark);
    report_encoding(args, FOLDER_STATE, PROGRESS_FILE_NAME, session.progress.line_not_text,
                    &remark);
    session.system_language = environment_language();
    session.match.overrides = args->overrides;
    session.keeps_computer = args->overrides.has[TERM_COMPUTER];
    if (resumed) {
        notice = resume(&session.match, args, resumed, opening.notice);
        opening.notice = notice.text;
    }
    if (args->word_count > 0 && strcmp(args->words[args->word_count - 1], "-") == 0)
        reattach_input();
    if (!signals_start())
        status = status_failed(args, faults_of_system(errno));
    else if (args->options[OPTION_PLAIN] || !run_screens(&session, args, &opening, remark.text))
        loop_run_lines(&session, args->charset, &opening);
    if (!print_unsaved(&session.saver, args))
        status = STATUS_FAILED;
    session_free(&session);
    return status;
}
