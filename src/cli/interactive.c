/* The commands that people play: each opens a screen, and the loop does the rest. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/environment.h"
#include "cli/loop.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "ui/draw/print.h"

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

static void print_lessons(const struct call *call, const struct course *course)
{
    for (int i = 0; i < course->count; i++) {
        printf("%s %d ", course->game->name, i + 1);
        print_text(stdout, call->charset, lesson_text(course->lessons[i].title), false);
    }
}

enum status command_tutorial(const struct call *call)
{
    const struct course *course =
        call->word_count ? course_of(call_find_game(call, call->words[0])) : NULL;
    unsigned lesson = 0;
    struct app app;

    if (call->word_count && !course)
        return STATUS_WRONG_CALL;
    if (course && call->word_count == 2 &&
        (!call_read_number(call->words[1], (unsigned)course->count, &lesson) || lesson == 0))
        return call_wrong(
            call,
            SAY(TEXT_BAD_LESSON, phrase_number((size_t)course->count).text, call->words[1]).text);
    if (call->options[OPTION_LIST]) {
        for (size_t i = 0; course_at(i); i++)
            if (!course || course == course_at(i))
                print_lessons(call, course_at(i));
        return STATUS_DONE;
    }
    prepare(&app, call);
    if (lesson)
        lesson_open(&app, course, (int)lesson - 1);
    else
        courses_open(&app, course);
    return run(&app, call);
}
