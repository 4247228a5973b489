/* The tutorial, in line mode. There are no pauses: the text stays to be read. */
#include "lines/commands.h"

#include <stdlib.h>

#include "board/words.h"
#include "learn/lesson_words.h"

static struct names names_of(const struct lines *lines)
{
    return words_side_names(lines->lesson.course->game);
}

/* Not in a step that asks for a move which the prompt would rule out. */
static void say_prompt(const struct lines *lines)
{
    const struct names names = names_of(lines);

    if (!lesson_run_lesson(&lines->lesson)->board &&
        lesson_run_step(&lines->lesson)->goal->refusal == REFUSAL_NONE)
        lines_say_prompt(lines, &names);
}

/* Plays what plays by itself, and tells each move. */
static void play_out(struct lines *lines)
{
    struct lesson_run *run = &lines->lesson;
    const struct names names = names_of(lines);

    while (lesson_run_is_playing(run)) {
        lesson_run_advance(run);
        lines_say(lines,
                  words_last_move(&run->history, history_length(&run->history), &names).text);
    }
}

/* What the screen points at. A lone digit is a board. */
static void say_points(const struct lines *lines)
{
    const struct kit *kit = lines->picker.kit;
    struct phrase list = {""};

    for (const char *points = lessons_points(&lines->lesson); *points;) {
        const struct phrase name = phrase_take_word(&points);

        phrase_add(&list, ", ", name.text[1] ? name.text : kit->part_name(name.text[0] - '1').text);
    }
    if (*list.text && !lesson_run_lesson(&lines->lesson)->board)
        lines_say(lines, SAY(TEXT_LINES_LOOK_AT, list.text).text);
}

void lines_lesson_board(struct lines *lines)
{
    const struct lesson_run *run = &lines->lesson;
    const struct lesson_board *own_board = lesson_run_lesson(run)->board;
    const struct names names = names_of(lines);

    if (own_board)
        lines_say_all(lines, own_board->in_lines(history_position(&run->history)).text);
    else
        lines_say_position(lines, &run->history, &names);
}

static void set_step(struct lines *lines)
{
    const struct step *step = lesson_run_step(&lines->lesson);
    const bool is_shown = lesson_run_is_showing(&lines->lesson);

    lines->picker = picker_start(&lines->lesson.history, false);
    lines_say(lines, is_shown ? text_of(step->teach) : "");
    play_out(lines);
    lines_say(lines, is_shown ? "" : text_of(step->teach));
    lines_say(lines, text_of(step->typing));
    lines_lesson_board(lines);
    say_points(lines);
    lines_say(lines, text_of(step->ask));
    say_prompt(lines);
}

void lines_lesson_open(struct lines *lines, const struct course *course, int lesson)
{
    print_line(&lines->printer, "");
    lines_go(lines, PLACE_LESSON);
    lesson_run_start(&lines->lesson, course, lesson);
    lines_say(lines, PHRASE_FILL("{1}: {2}.", lessons_number(&lines->lesson).text,
                                 lesson_title(&course->lessons[lesson]))
                         .text);
    set_step(lines);
}

void lines_course_open(struct lines *lines, const struct course *course, int number)
{
    const int lesson = number ? number - 1 : course_next_lesson(&lines->session->progress, course);

    if (lesson < course->count)
        lines_lesson_open(lines, course, lesson);
    else
        lines_milestone_open(lines, course, course_part_of(course, course->count - 1));
}

static void praise_and_go_on(struct lines *lines)
{
    struct lesson_run *run = &lines->lesson;

    play_out(lines);
    lines_say(lines, SAY(TEXT_LINES_RIGHT, text_of(lesson_run_step(run)->praise)).text);
    lines_say(lines, lessons_footnote(run).text);
    if (lesson_run_is_last_step(run)) {
        lines_lesson_skip(lines);
        return;
    }
    lesson_run_next_step(run);
    print_line(&lines->printer, "");
    set_step(lines);
}

static void punish_and_take_back(struct lines *lines)
{
    lines_say(lines, lines->lesson.feedback.text);
    play_out(lines);
    lines_say(lines, text_of(TEXT_LINES_AGAIN));
    lesson_run_retry(&lines->lesson);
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
    if (run->stage == STAGE_MISSED)
        punish_and_take_back(lines);
    if (picker_is_choosing(&lines->picker))
        say_prompt(lines);
    else if (lesson_run_is_stuck(run))
        lines_say(lines, text_of(TEXT_LINES_STUCK));
}

static void list_lessons(const struct lines *lines, const struct course *course)
{
    static const struct text *const notes[] = {[CREDIT_NONE] = TEXT_NONE,
                                               [CREDIT_HELPED] = TEXT_LINES_HELPED,
                                               [CREDIT_SOLVED] = TEXT_LINES_DONE};

    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = &course->lessons[i];
        const enum part part = course_part_of(course, i);
        struct phrase row = PHRASE_FILL("{1} {2} {3}", course->game->name,
                                        phrase_number((size_t)i + 1).text, lesson_title(lesson));

        if (i == course_part_start(course, part))
            lines_say(lines,
                      PHRASE_FILL("{1}: {2}", course->game->title, lessons_part_title(part)).text);
        phrase_add(&row, " ", text_of(notes[lesson_credit(&lines->session->progress, lesson)]));
        lines_say(lines, row.text);
    }
}

void lines_lesson_list(struct lines *lines)
{
    for (int i = 0; kit_at(i); i++)
        list_lessons(lines, kit_at(i)->course);
    lines_say(lines, SAY(TEXT_LINES_COURSES, game_at(0)->name).text);
    lines_say(lines, text_of(TEXT_LINES_SEE_PATH));
}

void lines_lesson_choose(struct lines *lines)
{
    const char *rest = lines->argument;
    const struct kit *kit = kit_of(game_find(phrase_take_word(&rest).text));
    const long number = strtol(rest, NULL, 10);

    if (!kit || (*rest && (number < 1 || number > kit->course->count)))
        lines_lesson_list(lines);
    else
        lines_course_open(lines, kit->course, (int)number);
}

void lines_lesson_hint(struct lines *lines)
{
    lesson_run_hint(&lines->lesson);
    lines_say(lines, lessons_hint(&lines->lesson, false).text);
}

void lines_lesson_retry(struct lines *lines)
{
    lesson_run_restart(&lines->lesson);
    set_step(lines);
}

void lines_lesson_skip(struct lines *lines)
{
    const struct lesson_run *run = &lines->lesson;

    if (course_ends_part(run->course, run->lesson))
        lines_milestone_open(lines, run->course, course_part_of(run->course, run->lesson));
    else
        lines_lesson_open(lines, run->course, run->lesson + 1);
}

void lines_lesson_back(struct lines *lines)
{
    lines_lesson_open(lines, lines->lesson.course, max_of(lines->lesson.lesson - 1, 0));
}
