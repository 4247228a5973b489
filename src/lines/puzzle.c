/* Puzzles, in line mode. */
#include "lines/commands.h"

#include "present/advice.h"
#include "present/exercises.h"
#include "present/words.h"

static struct names names_of(const struct lines *lines)
{
    return words_side_names(history_game(&lines->puzzle.history));
}

static void say_goal(const struct lines *lines)
{
    const struct names names = names_of(lines);

    lines_say(lines, exercise_puzzle_goal(&lines->puzzle).text);
    lines_say_prompt(lines, &names);
}

static void go_to(struct lines *lines, const struct tutor *tutor, int index)
{
    lines_go(lines, PLACE_PUZZLE);
    puzzle_run_start(&lines->puzzle, tutor, index);
    lines->picker = picker_start(&lines->puzzle.history, false);

    const struct names names = names_of(lines);
    print_line(&lines->printer, "");
    lines_say(lines, exercise_puzzle_title(&lines->puzzle).text);
    lines_say(lines, exercise_puzzle_name(&lines->puzzle));
    lines_say_position(lines, &lines->puzzle.history, &names);
    say_goal(lines);
}

void lines_puzzle_open(struct lines *lines, const struct kit *kit, struct puzzle_file *file)
{
    const struct tutor *tutor = (kit ? kit : kit_at(0))->tutor;

    lines->puzzle.file = file;
    go_to(lines, tutor, file ? 0 : puzzle_next(&lines->session->progress, tutor));
}

void lines_puzzle_choose(struct lines *lines)
{
    lines_puzzle_open(lines, kit_of(game_find(lines->argument)), NULL);
}

static bool await_answer(struct lines *lines)
{
    enum answer answer;

    do
        answer = puzzle_run_attend(&lines->puzzle);
    while (lines_await(lines, answer));
    return answer == ANSWER_READY;
}

void lines_puzzle_move(struct lines *lines, const char *text)
{
    struct puzzle_run *run = &lines->puzzle;
    const struct pick pick = picker_submit(&lines->picker, text);

    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE) {
        puzzle_run_move(run, pick.move);
        if (run->stage == PUZZLE_DEFENDING && await_answer(lines))
            puzzle_run_defend(run);
        lines_say(lines, exercise_puzzle_news(run).text);
    }
    if (run->stage == PUZZLE_ASKING)
        say_goal(lines);
    else
        go_to(lines, run->tutor, run->index + (run->stage == PUZZLE_SOLVED));
}

void lines_puzzle_hint(struct lines *lines)
{
    const struct names names = names_of(lines);

    puzzle_run_ask_for_hint(&lines->puzzle);
    if (await_answer(lines))
        lines_say(lines, advice_tip(&lines->puzzle.history, &lines->puzzle.hint.tip, &names).text);
}

void lines_puzzle_retry(struct lines *lines)
{
    go_to(lines, lines->puzzle.tutor, lines->puzzle.index);
}

void lines_puzzle_skip(struct lines *lines)
{
    go_to(lines, lines->puzzle.tutor, lines->puzzle.index + 1);
}

void lines_puzzle_back(struct lines *lines)
{
    go_to(lines, lines->puzzle.tutor, lines->puzzle.index - 1);
}
