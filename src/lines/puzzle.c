/* Puzzles, in line mode. */
#include "lines/commands.h"

#include "board/words.h"
#include "learn/puzzle_words.h"

static struct names names_of(const struct lines *lines)
{
    return words_side_names(history_game(&lines->puzzle.history));
}

static void say_goal(const struct lines *lines)
{
    const struct names names = names_of(lines);

    lines_say(lines, puzzles_goal(&lines->puzzle).text);
    lines_say_prompt(lines, &names);
}

static void begin(struct lines *lines)
{
    const struct names names = names_of(lines);

    lines_go(lines, PLACE_PUZZLE);
    lines->picker = picker_start(&lines->puzzle.history, false);
    print_line(&lines->printer, "");
    lines_say(lines, puzzles_title(&lines->puzzle).text);
    lines_say(lines, puzzles_label(&lines->puzzle).text);
    lines_say_position(lines, &lines->puzzle.history, &names);
    say_goal(lines);
}

void lines_puzzle_open_at(struct lines *lines, struct puzzle_set set, int index)
{
    if (index == NO_PUZZLE &&
        puzzle_set_next(set, &lines->session->progress, NO_PUZZLE) == NO_PUZZLE)
        lines_say(lines, text_of(TEXT_LINES_PUZZLES_REPEAT));
    puzzle_run_open(&lines->puzzle, set, index);
    begin(lines);
}

void lines_puzzle_open(struct lines *lines, const struct kit *kit, struct puzzle_file *file)
{
    if (file) {
        puzzle_run_open_file(&lines->puzzle, file);
        begin(lines);
    } else {
        lines_puzzle_open_at(lines, (struct puzzle_set){.book = (kit ? kit : kit_at(0))->puzzles},
                             NO_PUZZLE);
    }
}

static bool await_answer(struct lines *lines)
{
    enum answer answer;

    do
        answer = puzzle_run_attend(&lines->puzzle);
    while (lines_await(lines, answer));
    return answer == ANSWER_READY;
}

static void go_on(struct lines *lines)
{
    struct puzzle_run *run = &lines->puzzle;
    const int next = puzzle_run_next(run);

    lines_say(lines, puzzles_verdict(run));
    lines_say(lines, puzzles_moral(run).text);
    lines_say(lines, puzzles_farewell(run));
    if (next != NO_PUZZLE) {
        puzzle_run_go_to(run, next);
        begin(lines);
        return;
    }
    lines_say(lines, puzzles_standing(puzzle_run_tally(run)).text);
    lines_say(lines, SAY(TEXT_LINES_PUZZLES_HOW, history_game(&run->history)->name).text);
    lines_go(lines, PLACE_MENU);
}

void lines_puzzle_move(struct lines *lines, const char *text)
{
    struct puzzle_run *run = &lines->puzzle;
    const struct pick pick = picker_submit(&lines->picker, text);

    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE) {
        puzzle_run_move(run, pick.move);
        if (run->stage == PUZZLE_WAITING && await_answer(lines))
            puzzle_run_reply(run);
        lines_say(lines, puzzles_news(run).text);
    }
    if (run->stage == PUZZLE_ASKING)
        say_goal(lines);
    else if (run->stage == PUZZLE_SOLVED)
        go_on(lines);
    else
        lines_puzzle_retry(lines);
}

void lines_puzzle_hint(struct lines *lines)
{
    puzzle_run_ask_for_hint(&lines->puzzle);
    if (!await_answer(lines))
        return;
    lines_say(lines, puzzles_hint(&lines->puzzle).text);
    lines_say(lines, puzzles_clue(&lines->puzzle).text);
}

void lines_puzzle_retry(struct lines *lines)
{
    puzzle_run_retry(&lines->puzzle);
    begin(lines);
}

void lines_puzzle_skip(struct lines *lines)
{
    puzzle_run_step(&lines->puzzle, 1);
    begin(lines);
}

void lines_puzzle_back(struct lines *lines)
{
    puzzle_run_step(&lines->puzzle, -1);
    begin(lines);
}
