/* The tutorial, in line mode. There are no pauses: the text stays to be read. */
#include "lines/commands.h"

#include <stdlib.h>

#include "present/exercises.h"
#include "present/words.h"

static void say_last_move(const struct lines *lines)
{
    const struct lesson_run *run = &lines->lesson;
    const struct names names = words_side_names(run->course->game);

    lines_say(lines, words_last_move(&run->history, history_length(&run->history), &names).text);
}

static void say_prompt(const struct lines *lines)
{
    const struct names names = words_side_names(lines->lesson.course->game);

    lines_say_prompt(lines, &names);
}

static void set_step(struct lines *lines)
{
    struct lesson_run *run = &lines->lesson;
    const struct step *step = lesson_run_step(run);
    const struct names names = words_side_names(run->course->game);
    const struct lesson_board *own_board = lesson_run_lesson(run)->board;

    lines->picker = picker_start(&run->history, false);
    lesson_run_settle(run);
    if (own_board)
        lines_say_all(lines, own_board->in_lines(history_position(&run->history)).text);
    else if (step->setup && *step->setup)
        lines_say_position(lines, &run->history, &names);
    if (step->lead)
        say_last_move(lines);
    if (*text_of(&step->spoken)) {
        lines_say(lines, text_of(&step->spoken));
    } else {
        lines_say(lines, text_of(&step->teach));
        lines_say(lines, text_of(&step->ask));
    }
    if (!own_board)
        say_prompt(lines);
}

void lines_lesson_open(struct lines *lines, const struct course *course, int lesson)
{
    print_line(&lines->printer, "");
    if (lesson == course->count) {
        lines_go(lines, PLACE_MENU);
        lines_say(lines,
                  PHRASE_FILL("{1}.", SAY(TEXT_SUMMARY_TITLE, course->game->title).text).text);
        lines_say_all(lines, text_of(kit_of(course->game)->rules));
        lines_say(lines, SAY(TEXT_LINES_OFFER_GAME, course->game->name).text);
        return;
    }
    lines_go(lines, PLACE_LESSON);
    lesson_run_start(&lines->lesson, course, lesson);
    lines_say(lines, PHRASE_FILL("{1}: {2}.", exercise_lesson_number(&lines->lesson).text,
                                 text_of(&course->lessons[lesson].title))
                         .text);
    set_step(lines);
}

static void praise_and_go_on(struct lines *lines)
{
    struct lesson_run *run = &lines->lesson;

    lines_say(lines, SAY(TEXT_LINES_RIGHT, text_of(&lesson_run_step(run)->praise)).text);
    if (!lesson_run_is_last_step(run)) {
        lesson_run_next_step(run);
        set_step(lines);
        return;
    }
    if (run->is_unsaved)
        lines_say(lines, text_of(TEXT_PROGRESS_UNSAVED));
    lines_lesson_skip(lines);
}

void lines_lesson_move(struct lines *lines, const char *text)
{
    struct lesson_run *run = &lines->lesson;
    const struct pick pick = picker_submit(&lines->picker, text);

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

static void list_lessons(const struct lines *lines, const struct course *course)
{
    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = &course->lessons[i];
        struct phrase row = PHRASE_FILL("{1} {2} {3}", course->game->name,
                                        phrase_number((size_t)i + 1).text, text_of(&lesson->title));

        if (lesson_is_done(&lines->session->progress, lesson))
            phrase_add(&row, " ", text_of(TEXT_LINES_DONE));
        lines_say(lines, row.text);
    }
}

void lines_lesson_list(struct lines *lines)
{
    for (int i = 0; kit_at(i); i++)
        list_lessons(lines, kit_at(i)->course);
    lines_say(lines, SAY(TEXT_LINES_COURSES, game_at(0)->name).text);
}

void lines_lesson_choose(struct lines *lines)
{
    const char *rest = lines->argument;
    const struct kit *kit = kit_of(game_find(phrase_take_word(&rest).text));
    const struct course *course = kit ? kit->course : NULL;
    const long number = strtol(rest, NULL, 10);

    if (!course || (*rest && (number < 1 || number > course->count)))
        lines_lesson_list(lines);
    else
        lines_lesson_open(lines, course,
                          *rest ? (int)number - 1
                                : course_next_lesson(&lines->session->progress, course));
}

void lines_lesson_hint(struct lines *lines)
{
    lines_say(lines, exercise_lesson_hint(&lines->lesson, lesson_run_answer(&lines->lesson)).text);
}

void lines_lesson_retry(struct lines *lines)
{
    lesson_run_retry(&lines->lesson);
    set_step(lines);
}

void lines_lesson_skip(struct lines *lines)
{
    lines_lesson_open(lines, lines->lesson.course, lines->lesson.lesson + 1);
}

void lines_lesson_back(struct lines *lines)
{
    lines_lesson_open(lines, lines->lesson.course, max_of(lines->lesson.lesson - 1, 0));
}
