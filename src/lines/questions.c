/* The small questions that can be asked at any board. They change nothing. */
#include "lines/lines.h"

#include <string.h>

#include "board/words.h"
#include "core/record/words.h"
#include "match/match_words.h"

enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    LAST_WARNING = 10 * SECOND,
    AT_ANY_BOARD = AT_A_BOARD | IN_A_GAME,
};

static const union position *position_of(const struct lines *lines)
{
    return history_position(lines->picker.history);
}

/* A lesson's own board is small enough to say whole, and a game with no speech has no other way. */
static bool says_whole(const struct lines *lines)
{
    const bool is_whole = lines_own_board(lines) || !lines->picker.kit->speech;

    if (is_whole)
        lines_say_board(lines);
    return is_whole;
}

static void say_part(struct lines *lines)
{
    const struct speech *speech = lines->picker.kit->speech;
    const char *rest = lines->argument;

    if (says_whole(lines))
        return;

    const struct phrase part = speech->part(position_of(lines), word_take(&rest).plain);
    if (*part.text && !*rest)
        lines_say(lines, part.text);
    else
        LINES_SAY(lines, TEXT_LINES_ASK_LIKE, text_of(speech->part_meaning));
}

static void say_board(struct lines *lines)
{
    if (*lines->argument) {
        say_part(lines);
        return;
    }
    lines_say_board(lines);
    lines_draw_board(lines);
    if (lines->place == PLACE_GAME)
        lines_game_say_turn(lines, "");
}

static void say_cell(struct lines *lines)
{
    const struct kit *kit = lines->picker.kit;
    struct phrase typed = phrase_of(lines->argument);
    char text[RECORD_WORD_SIZE];
    game_move move = 0;
    size_t length = strcspn(typed.text, "!?");

    if (says_whole(lines))
        return;
    while (length && typed.text[length - 1] == ' ')
        length--;
    typed.text[length] = '\0';
    lines_as_move(typed.text, text);
    typed = kit->complete ? kit->complete(position_of(lines), text) : phrase_of(text);
    if (kit->game->parse(typed.text, &move) == REFUSAL_NONE)
        lines_say(lines, kit->speech->cell(position_of(lines), game_move_cell(move)).text);
    else
        LINES_FILL(lines, "{1} {2}", text_of(TEXT_LINES_WHICH_CELL), text_of(kit->how_to_type));
}

bool lines_answer_question(struct lines *lines, const char *line)
{
    const char *rest = line;
    const struct word first = word_take(&rest);

    if (!(lines->place & AT_ANY_BOARD))
        return false;
    if (lines->picker.kit->speech &&
        lines_is_word(first.plain, lines->picker.kit->speech->part_word)) {
        say_part(lines);
        return true;
    }
    if (!strchr(line, '?') || !strpbrk(line, "0123456789"))
        return false;
    lines->argument = line;
    say_cell(lines);
    return true;
}

static void say_legal(struct lines *lines)
{
    const struct names names = lines_names(lines);

    if (history_outcome(lines->picker.history).ending != ENDING_NONE)
        lines_say(lines, words_result(lines->picker.history, &names).text);
    else if (picker_is_choosing(&lines->picker))
        lines_say_prompt(lines, "", &names);
    else if (!says_whole(lines))
        lines_say(lines, lines->picker.kit->speech->legal(position_of(lines)).text);
}

/* On a lesson's own board, the moves that set it up were never seen. */
static void say_last(struct lines *lines)
{
    const struct history *history = lines->picker.history;
    const struct names names = lines_names(lines);

    if (history_length(history) == 0 || lines_own_board(lines))
        lines_say(lines, text_of(TEXT_LINES_NO_MOVE_YET));
    else
        lines_say(lines, words_last_move(history, history_length(history), &names).text);
}

/* A synthesiser would read 5:00 as a time of day. */
static struct phrase time_in_words(int64_t time)
{
    const size_t seconds = (size_t)((time + SECOND - 1) / SECOND);
    struct phrase words = {""};

    if (seconds >= 60)
        words = SAY(seconds < 120 ? TEXT_ONE_MINUTE : TEXT_SOME_MINUTES,
                    phrase_number(seconds / 60).text);
    if (seconds % 60 || seconds == 0)
        phrase_add(&words, text_of(TEXT_LIST_AND),
                   SAY(seconds % 60 == 1 ? TEXT_ONE_SECOND : TEXT_SOME_SECONDS,
                       phrase_number(seconds % 60).text)
                       .text);
    return words;
}

static void say_time(struct lines *lines)
{
    const struct game_clock *clock = &lines->match->clock;
    const struct names names = lines_names(lines);
    struct phrase text = {""};

    if (!(lines->place & IN_A_GAME) || !game_clock_is_on(clock)) {
        lines_say(lines, text_of(TEXT_LINES_NO_CLOCK));
        return;
    }
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        phrase_add(&text, " ",
                   SAY(game_clock_times(clock, side) ? TEXT_HAS_TIME : TEXT_HAS_NO_CLOCK,
                       names.of[side], time_in_words(clock->left[side]).text)
                       .text);
    lines_say(lines, text.text);
}

void lines_warn_of_time(struct lines *lines, int64_t was_left)
{
    const enum side side = match_turn(lines->match);
    const int64_t left = lines->match->clock.left[side];
    const int64_t mark = left <= LAST_WARNING ? LAST_WARNING : MINUTE;

    if (was_left <= mark || left > mark || match_is_over(lines->match))
        return;
    lines_begin_answer(lines);
    lines_ring(lines);
    LINES_SAY(lines, TEXT_HAS_TIME, lines_names(lines).of[side], time_in_words(left).text);
}

const struct line_word lines_question_words[] = {
    {TEXT_TYPE_BOARD, TEXT_MEANS_BOARD, AT_ANY_BOARD, .run = say_board},
    {TEXT_TYPE_CELL, TEXT_MEANS_CELL, AT_ANY_BOARD, .run = say_cell},
    {TEXT_TYPE_LEGAL, TEXT_MEANS_LEGAL, AT_ANY_BOARD, .run = say_legal},
    {TEXT_TYPE_LAST, TEXT_MEANS_LAST, AT_ANY_BOARD, .run = say_last},
    {TEXT_TYPE_TIME, TEXT_MEANS_TIME, AT_ANY_BOARD, .run = say_time},
    {.word = TEXT_NONE},
};
