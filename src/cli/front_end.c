/* Chooses a front end, and joins it to the terminal or to lines of text in an event loop. */
#include "cli/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/random.h"
#include "board/words.h"
#include "lines/lines.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "screens/screens.h"
#include "term/signals.h"
#include "term/terminal.h"

enum {
    LONGEST_BATCH = 50, /* milliseconds: a flood of keys must not freeze the screen */
    LINE_SIZE = RECORD_MOST_BYTES + 64, /* a line this long is no move, nor a comment that fits */
    TERMINAL_LINE = 4095,               /* bytes: a terminal drops the rest of a longer line */
    SPARE_SECONDS = 3,
};

/*
 * Whether a wait that began at `start`, by the wall clock, has ended so long after its deadline
 * that the machine must have slept. No other clock shows that on every system.
 */
static bool has_overslept(time_t start, milliseconds now, milliseconds deadline)
{
    return deadline != NEVER && time(NULL) - start > (deadline - now) / 1000 + SPARE_SECONDS;
}

static void handle(struct stack *stack, struct input input)
{
    if (input.kind == INPUT_RESIZE)
        canvas_resize(&stack->canvas, terminal_size());
    stack_handle(stack, input, time_now());
    if (*stack->clipboard.text)
        terminal_copy(stack->clipboard.text);
    stack->clipboard.text[0] = '\0';
    if (stack->rings)
        terminal_ring();
    stack->rings = false;
    if (input.kind == INPUT_SUSPEND) {
        terminal_hand_back(); /* first, since the shell may be at its prompt already */
        saver_flush(&stack->session->saver);
        terminal_suspend();
    }
}

/* If the machine sleeps during the wait, the clocks stop at the time when it began. */
static struct input wait_for_input(struct stack *stack)
{
    const milliseconds deadline = stack_deadline(stack);
    const milliseconds now = time_now();
    const time_t start = time(NULL);
    const struct input input = terminal_wait(deadline);

    if (has_overslept(start, now, deadline))
        session_suspend(stack->session);
    return input;
}

static void loop_screens(struct stack *stack)
{
    handle(stack, (struct input){.kind = INPUT_RESIZE});
    while (stack_is_running(stack)) {
        stack->canvas.look = terminal_look(stack->session->settings.graphics);

        const struct text *excuse = terminal_excuse();
        if (excuse)
            stack->refusal = excuse;
        stack_draw(stack);
        terminal_show(&stack->canvas);
        results_attend(&stack->session->results);

        struct input input = wait_for_input(stack);
        const milliseconds batch_end = time_now() + LONGEST_BATCH;
        do
            handle(stack, input);
        while (stack_is_running(stack) && stack->now < batch_end && terminal_poll(&input));
    }
}

struct line {
    char text[LINE_SIZE];
    size_t length;
};

static void end_line(struct lines *lines, struct line *line)
{
    const bool is_cut = line->length >= TERMINAL_LINE && isatty(STDIN_FILENO);

    while (line->length && strchr(" \t", line->text[line->length - 1]))
        line->length--;
    line->text[line->length] = '\0';
    line->length = 0;
    lines_tick(lines, time_now());
    if (is_cut)
        lines_say(lines, text_of(TEXT_LINE_TOO_LONG));
    else
        lines_read(lines, line->text);
}

/* Not by stdio, which would hide waiting lines from the wait. False at the end of input. */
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
    if (has_overslept(start, now, deadline))
        session_suspend(lines->session);
    lines_tick(lines, time_now());
    if (!signals_take_suspend())
        return !has_input || read_some(lines, line);
    session_suspend(lines->session);
    saver_flush(&lines->session->saver);
    signals_stop_process();
    return true;
}

static void run_lines(struct session *session, enum charset charset, const struct opening *opening)
{
    struct lines lines = {
        session, {stdout, charset, .width = terminal_width()}, time_now(), .await = await_coach};
    static struct line line;

    signals_watch_stops();
    lines_start(&lines, opening);
    while (fflush(stdout) == 0 && lines.place != PLACE_GONE && !signals_quit_asked() &&
           wait_and_read(&lines, &line))
        continue;
    lines_tick(&lines, time_now());
    lines_free(&lines);
}

/* Reports bad settings on standard error, seen on leaving. Returns a remark for the screen. */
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
    arguments_warn(args, message.text);
    return SAY(report->system ? TEXT_SETTINGS_UNREAD : TEXT_SETTINGS_LINE_IGNORED, line.text);
}

/* Reports a file of ours that is not UTF-8. That matters more, so it replaces any other remark. */
static void report_encoding(const struct arguments *args, enum folder folder, const char *name,
                            size_t line, struct phrase *remark)
{
    struct path path;

    if (line == 0 || folders_path(folder, name, &path) != 0)
        return;
    arguments_warn(args, faults_at_line(path.text, line, text_of(TEXT_NOT_TEXT)).text);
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

/* Says why there is no full screen, unless both ends are pipes and nobody is there to read it. */
static void explain_line_mode(const struct arguments *args, enum terminal_fault fault)
{
    static const struct text *const reasons[] = {
        [TERMINAL_NO_INPUT] = TEXT_INPUT_NO_TERMINAL,
        [TERMINAL_NO_OUTPUT] = TEXT_OUTPUT_NO_TERMINAL,
        [TERMINAL_UNKNOWN] = TEXT_TERMINAL_UNKNOWN,
        [TERMINAL_CANNOT_DRAW] = TEXT_TERMINAL_CANNOT_DRAW,
    };
    const char *name = getenv("TERM");

    if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO))
        FAILED(args, TEXT_LINES_BECAUSE, SAY(reasons[fault], name ? name : "").text);
}

/* Returns false if the full screen is not to be had. */
static bool run_screens(struct session *session, const struct arguments *args,
                        const struct opening *opening, const char *remark)
{
    const enum terminal_fault fault = terminal_open((struct terminal_wishes){
        .charset = args->charset,
        .colour = args->has_colour,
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
    loop_screens(&stack);
    terminal_close();
    stack_free(&stack);
    return true;
}

/* Prints each game that could not be saved, so that none is lost. False if there was any. */
static bool print_unsaved(struct saver *saver, const struct arguments *args)
{
    size_t count = 0;
    int error = 0;

    saver_retry(saver);
    for (const char *text; (text = saver_unsaved(saver, count, &error)); count++) {
        FAILED(args, TEXT_PRINTING_UNSAVED, faults_of_system(error));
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

/* Resumes a game. Returns the notice, followed by what the options have changed in the game. */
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
    if (*args->learner)
        progress_view(&session.progress, args->learner);
    session.system_language = args->system_language;
    session.match.overrides = args->overrides;
    session.keeps_computer = args->overrides.has[TERM_COMPUTER];
    if (resumed) {
        notice = resume(&session.match, args, resumed, opening.notice);
        opening.notice = notice.text;
    }
    if (args->word_count > 0 && strcmp(args->words[args->word_count - 1], "-") == 0)
        reattach_input();
    words_set_spoken(args->options[OPTION_PLAIN] != NULL);
    if (!signals_start())
        status = status_failed(args, faults_of_system(errno));
    else if (args->options[OPTION_PLAIN] || !run_screens(&session, args, &opening, remark.text))
        run_lines(&session, args->charset, &opening);
    if (!print_unsaved(&session.saver, args))
        status = STATUS_FAILED;
    session_free(&session);
    return status;
}
