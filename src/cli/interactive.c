/* The commands that people play: each opens a screen, and the loop does the rest. */
#include "cli/commands.h"
#include "cli/session.h"
#include "match/latest.h"
#include "ui/draw/print.h"
#include "ui/text/faults.h"

enum status command_menu(const struct call *call)
{
    struct app app;

    session_prepare(&app, call);
    menu_open(&app);
    return session_run(&app, call);
}

enum status command_play(const struct call *call, const struct game *game)
{
    struct app app;

    session_prepare(&app, call);
    play_open_new(&app, game);
    return session_run(&app, call);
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
    session_prepare(&app, call);
    if (lesson)
        lesson_open(&app, course, (int)lesson - 1);
    else
        courses_open(&app, course);
    return session_run(&app, call);
}

static bool load_latest(const struct call *call, struct loaded_game *loaded, bool *passed_over)
{
    struct latest_report report;
    const bool is_found = latest_unfinished(loaded, &report);

    *passed_over = *report.damaged != '\0';
    if (*passed_over)
        print_text(stderr, call->charset, faults_of_load(report.damaged, &report.error).text,
                   false);
    if (!is_found)
        call_failed(call, text_of(TEXT_NOTHING_TO_RESUME));
    return is_found;
}

enum status command_resume(const struct call *call)
{
    struct loaded_game loaded;
    bool passed_over = false;
    enum text notice =
        call->options[OPTION_NAMES] || call->options[OPTION_CLOCK] || call->options[OPTION_COMPUTER]
            ? TEXT_KEEPS_ITS_OWN
            : TEXT_NONE;
    struct app app;

    if (call->word_count ? !command_load(call, call->words[0], NULL, &loaded)
                         : !load_latest(call, &loaded, &passed_over))
        return STATUS_FAILED;
    session_prepare(&app, call);
    match_resume(&app.match, &loaded);
    play_open(&app, text_of(passed_over ? TEXT_PASSED_OVER : notice));
    return session_run(&app, call);
}

enum status command_replay(const struct call *call)
{
    struct loaded_game loaded;
    struct app app;

    if (!command_load(call, call->words[0], NULL, &loaded))
        return STATUS_FAILED;
    session_prepare(&app, call);
    replay_open(&app, &loaded);
    return session_run(&app, call);
}

enum status command_puzzles(const struct call *call)
{
    const struct game *game = call->word_count ? call_find_game(call, call->words[0]) : NULL;
    struct app app;

    if (call->word_count && !game)
        return STATUS_WRONG_CALL;
    session_prepare(&app, call);
    puzzle_open(&app, game);
    return session_run(&app, call);
}
