/* Lessons, puzzles and second tries, in line mode. Nothing pauses, since printed text stays. */
#include "lines/lines.h"

#include "board/words.h"

static struct exercise_words words_of(const struct lines *lines)
{
    return exercise_tell(lines->exercise, NULL);
}

static void say_prompt(const struct lines *lines)
{
    const struct exercise_words words = words_of(lines);

    if (words.has_prompt)
        lines_say_prompt(lines, "", &words.names);
}

/* Plays what plays by itself, and tells each move. */
static void play_out(struct lines *lines)
{
    const struct history *history = &lines->exercise->history;
    const struct names names = words_of(lines).names;

    while (exercise_is_playing(lines->exercise)) {
        exercise_advance(lines->exercise);
        lines_say(lines, words_last_move(history, history_length(history), &names).text);
    }
}

static void ask(struct lines *lines, bool says_board)
{
    lines->picker = picker_start(&lines->exercise->history, false);
    if (lines->exercise->phase == PHASE_LEAD)
        lines_say(lines, words_of(lines).intro.text);
    play_out(lines);

    const struct exercise_words words = words_of(lines);
    lines_say(lines, words.intro.text);
    lines_say(lines, words.how.text);
    if (says_board && !words_are_spoken())
        lines_draw_board(lines);
    if (says_board)
        lines_say_board(lines);
    lines_say_all(lines, words.task.text);
    say_prompt(lines);
}

static void begin(struct lines *lines)
{
    const struct exercise_words words = words_of(lines);

    print_line(&lines->printer, "");
    if (lines->exercise->step == 0) {
        lines_say(lines, words.title.text);
        lines_say(lines, words.label.text);
    }
    ask(lines, true);
}

void lines_exercise_open(struct lines *lines, struct exercise *exercise)
{
    if (!exercise) {
        lines_say(lines, text_of(TEXT_NO_MEMORY));
        return;
    }
    lines_go(lines, PLACE_EXERCISE);
    exercise_free(lines->exercise);
    lines->exercise = exercise;
    begin(lines);
}

static void begin_or_end(struct lines *lines, bool has_another)
{
    const struct exercise *exercise = lines->exercise;

    if (has_another) {
        begin(lines);
    } else if (exercise->type->kind == EXERCISE_LESSON) {
        lines_part_end(lines, exercise->kit,
                       course_part_of(exercise->kit->course, exercise->index));
    } else if (exercise->type->kind == EXERCISE_PUZZLE) {
        LINES_SAY(lines, TEXT_LINES_PUZZLES_HOW, exercise->kit->game->name);
        lines_go(lines, PLACE_MENU);
    } else {
        lines_say(lines, text_of(TEXT_QUIZ_DONE));
        match_reopen(lines->match);
        lines_game_open(lines, "");
    }
}

static void tell_solution(struct lines *lines)
{
    play_out(lines);

    const struct exercise_words words = words_of(lines);
    lines_say(lines, words.verdict.text);
    lines_say(lines, words.reason.text);
    while (exercise_step_line(lines->exercise, 1))
        continue;
    if (lines->exercise->line.length > 2)
        lines_say(lines, exercise_line_words(lines->exercise).text);
    lines_say(lines, words.moral.text);
    lines_say(lines, words.footnote.text);
    begin_or_end(lines, exercise_go_on(lines->exercise));
}

/* A puzzle that was missed after its first move starts again, so its board is said again. */
static void tell_miss(struct lines *lines)
{
    struct exercise *exercise = lines->exercise;
    const bool goes_back = exercise_has_advanced(exercise);

    lines_say(lines, words_of(lines).verdict.text);
    play_out(lines);
    lines_say(lines, text_of(goes_back ? TEXT_LINES_FROM_START : TEXT_LINES_AGAIN));
    exercise_retry(exercise);
    if (goes_back)
        ask(lines, true);
    else
        say_prompt(lines);
}

/* If the wait is cut short, the move that was being judged is taken back. */
static void await_coach(struct lines *lines)
{
    while (lines_await(lines, exercise_attend(lines->exercise)))
        continue;
    if (lines->exercise->phase == PHASE_JUDGING)
        exercise_retry(lines->exercise);
}

void lines_exercise_move(struct lines *lines, const char *text)
{
    const struct pick pick = picker_submit(&lines->picker, text);

    lines_say(lines, pick.text.text);
    exercise_take(lines->exercise, pick);
    await_coach(lines);
    switch (lines->exercise->phase) {
    case PHASE_SOLVED: tell_solution(lines); return;
    case PHASE_LEAD: ask(lines, false); return;
    case PHASE_MISSED: tell_miss(lines); break;
    default: say_prompt(lines);
    }
    if (exercise_is_stuck(lines->exercise) && !picker_is_choosing(&lines->picker))
        lines_say(lines, text_of(TEXT_LINES_STUCK));
}

static void give_hint(struct lines *lines)
{
    exercise_ask_for_hint(lines->exercise);
    await_coach(lines);
    lines_say(lines, words_of(lines).hint.text);
    lines_say(lines, words_of(lines).clue.text);
    if (lines->exercise->phase == PHASE_SOLVED)
        tell_solution(lines);
}

static void retry(struct lines *lines)
{
    exercise_restart(lines->exercise);
    ask(lines, true);
}

static void skip(struct lines *lines)
{
    begin_or_end(lines, exercise_step(lines->exercise, 1));
}

static void go_back(struct lines *lines)
{
    begin_or_end(lines, exercise_step(lines->exercise, -1));
}

const struct line_word lines_exercise_words[] = {
    {TEXT_TYPE_HINT, TEXT_MEANS_HINT, PLACE_EXERCISE, .run = give_hint},
    {TEXT_TYPE_TIP, TEXT_NONE, PLACE_EXERCISE, .run = give_hint},
    {TEXT_TYPE_RETRY, TEXT_DOES_RETRY, PLACE_EXERCISE, .run = retry},
    {TEXT_TYPE_UNDO, TEXT_NONE, PLACE_EXERCISE, .run = retry},
    {TEXT_TYPE_SKIP, TEXT_DOES_SKIP, PLACE_EXERCISE, .run = skip},
    {TEXT_TYPE_BACK, TEXT_DOES_PREVIOUS, PLACE_EXERCISE, .run = go_back},
    {.word = TEXT_NONE},
};
