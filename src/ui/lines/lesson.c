/* The tutorial, in line mode. There are no pauses: the text stays to be read. */
#include "ui/lines/parts.h"

#include <stdlib.h>

#include "ui/views/words.h"

static struct lesson_run *run_of(const struct lines *lines)
{
    return &lines->app->lesson.run;
}

static void say_last_move(const struct lines *lines)
{
    const struct lesson_run *run = run_of(lines);
    const struct names names = words_side_names(run->course->game);

    lines_say(lines, words_last_move(&run->history, history_length(&run->history), &names).text);
}

static void say_prompt(const struct lines *lines)
{
    const struct names names = words_side_names(run_of(lines)->course->game);

    lines_say_prompt(lines, &run_of(lines)->history, &names);
}

static void say_solo_board(const struct lines *lines)
{
    const struct nodino *position = &history_position(&run_of(lines)->history)->nodino;

    for (int cell = 0; cell < NODINO_CELLS; cell++) {
        const enum side mark = nodino_mark(position, NODINO_BOARDS / 2, cell);
        fprintf(lines->out, "%c%c", mark == SIDE_NONE ? '1' + cell : "XO"[mark],
                cell % 3 == 2 ? '\n' : ' ');
    }
}

static void set_task(struct lines *lines)
{
    struct lesson_run *run = run_of(lines);
    const struct task *task = lesson_run_task(run);
    const struct names names = words_side_names(run->course->game);
    const bool is_solo = lesson_run_lesson(run)->is_solo;

    lines->picker = picker_start(false);
    lesson_run_settle(run);
    if (is_solo)
        say_solo_board(lines);
    else if (task->setup && *task->setup)
        lines_say_position(lines, &run->history, &names);
    if (task->lead)
        say_last_move(lines);
    if (*lesson_text(task->spoken)) {
        lines_say(lines, lesson_text(task->spoken));
    } else {
        lines_say(lines, lesson_text(task->teach));
        lines_say(lines, lesson_text(task->ask));
    }
    if (!is_solo)
        say_prompt(lines);
}

void lines_lesson_open(struct lines *lines, const struct course *course, int lesson)
{
    putc('\n', lines->out);
    if (lesson == course->count) {
        lines->place = PLACE_MENU;
        lines_say(lines,
                  PHRASE_FILL("{1}.", SAY(TEXT_SUMMARY_TITLE, course->game->title).text).text);
        lines_say_rules(lines, view_of(course->game));
        lines_say(lines, SAY(TEXT_LINES_OFFER_GAME, course->game->name).text);
        return;
    }
    lines->place = PLACE_LESSON;
    lesson_run_start(run_of(lines), course, lesson);
    lines_say(lines, PHRASE_FILL("{1}: {2}.",
                                 SAY(TEXT_LESSON_NUMBER, phrase_number((size_t)lesson + 1).text,
                                     phrase_number((size_t)course->count).text)
                                     .text,
                                 lesson_text(course->lessons[lesson].title))
                         .text);
    set_task(lines);
}

static void praise_and_go_on(struct lines *lines)
{
    struct lesson_run *run = run_of(lines);

    lines_say(lines, SAY(TEXT_LINES_RIGHT, lesson_text(lesson_run_task(run)->praise)).text);
    if (!lesson_run_is_last_task(run)) {
        lesson_run_next_task(run);
        set_task(lines);
        return;
    }
    if (lesson_note_done(&lines->app->progress, lesson_run_lesson(run)) != 0)
        lines_say(lines, text_of(TEXT_PROGRESS_UNSAVED));
    lines_lesson_skip(lines);
}

void lines_lesson_move(struct lines *lines, const char *text)
{
    struct lesson_run *run = run_of(lines);
    const struct pick pick = picker_text(&lines->picker, &run->history, text);

    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE)
        lesson_run_move(run, pick.move);
    else if (pick.kind == PICK_REFUSED)
        lesson_run_refused(run, pick.refusal, pick.text.text);
    if (run->stage == STAGE_SOLVED) {
        praise_and_go_on(lines);
        return;
    }
    if (run->stage == STAGE_MISSED) {
        lines_say(lines, run->feedback.text);
        lines_say(lines, text_of(TEXT_LINES_AGAIN));
        lesson_run_settle(run);
    }
    if (picker_is_choosing(&lines->picker))
        say_prompt(lines);
    else if (run->shows_answer)
        lines_lesson_hint(lines);
}

void lines_lesson_list(struct lines *lines)
{
    for (size_t c = 0; course_at(c); c++)
        for (int i = 0; i < course_at(c)->count; i++) {
            const struct lesson *lesson = &course_at(c)->lessons[i];
            struct phrase row =
                PHRASE_FILL("{1} {2} {3}", course_at(c)->game->name,
                            phrase_number((size_t)i + 1).text, lesson_text(lesson->title));

            phrase_add(&row, " ",
                       lesson_is_done(&lines->app->progress, lesson) ? text_of(TEXT_LINES_DONE)
                                                                     : "");
            lines_say(lines, row.text);
        }
    lines_say(lines, text_of(TEXT_LINES_COURSES));
}

void lines_lesson_choose(struct lines *lines)
{
    const char *rest = lines->argument;
    const struct course *course = course_of(game_find(words_take(&rest).text));
    const long number = strtol(rest, NULL, 10);

    if (!course || (*rest && (number < 1 || number > course->count)))
        lines_lesson_list(lines);
    else
        lines_lesson_open(lines, course,
                          *rest ? (int)number - 1
                                : course_next_lesson(&lines->app->progress, course));
}

void lines_lesson_hint(struct lines *lines)
{
    lines_say(lines, lesson_run_hint(run_of(lines), lesson_run_answer(run_of(lines))).text);
}

void lines_lesson_retry(struct lines *lines)
{
    lesson_run_retry(run_of(lines));
    set_task(lines);
}

void lines_lesson_skip(struct lines *lines)
{
    lines_lesson_open(lines, run_of(lines)->course, run_of(lines)->lesson + 1);
}

void lines_lesson_back(struct lines *lines)
{
    lines_lesson_open(lines, run_of(lines)->course, max_of(run_of(lines)->lesson - 1, 0));
}
