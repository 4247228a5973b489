/* Line mode's words, and which of them mean something where. */
#include "ui/lines/parts.h"

#include <string.h>

#include "base/ascii.h"
#include "core/record/words.h"
#include "match/latest.h"
#include "ui/views/players.h"
#include "ui/views/words.h"

enum {
    AT_A_BOARD = PLACE_GAME | PLACE_LESSON | PLACE_PUZZLE,
    ANYWHERE = PLACE_MENU | AT_A_BOARD,
};

static const struct history *history_here(const struct lines *lines)
{
    if (lines->place == PLACE_PUZZLE)
        return &lines->app->puzzle.run.history;
    return lines->place == PLACE_LESSON ? &lines->app->lesson.run.history
                                        : match_history(&lines->app->match);
}

static void say_board(struct lines *lines)
{
    const struct history *history = history_here(lines);
    const struct names names = lines->place != PLACE_GAME
                                   ? words_side_names(history_game(history))
                                   : players_full_names(&lines->app->match.record);

    lines_say_position(lines, history, &names);
    if (lines->place == PLACE_GAME)
        lines_game_say_turn(lines);
}

static void say_rules(struct lines *lines)
{
    lines_say_rules(lines, view_of(history_game(history_here(lines))));
}

static void pause_clock(struct lines *lines)
{
    lines_pause(lines);
    lines_say(lines, text_of(game_clock_is_on(&lines->app->match.clock) ? TEXT_LINES_PAUSED
                                                                        : TEXT_LINES_NO_CLOCK));
}

static void quit(struct lines *lines)
{
    lines->place = PLACE_GONE;
}

static void say_help(struct lines *lines);

static const struct line_word {
    enum text word, meaning;
    unsigned places;
    void (*run)(struct lines *lines);
} line_words[] = {
    {TEXT_TYPE_BOARD, TEXT_MEANS_BOARD, AT_A_BOARD, say_board},
    {TEXT_TYPE_MOVES, TEXT_MEANS_MOVES, PLACE_GAME, lines_game_moves},
    {TEXT_TYPE_UNDO, TEXT_DOES_UNDO, PLACE_GAME, lines_game_undo},
    {TEXT_TYPE_REDO, TEXT_DOES_REDO, PLACE_GAME, lines_game_redo},
    {TEXT_TYPE_TIP, TEXT_DOES_TIP, PLACE_GAME, lines_coach_tip},
    {TEXT_TYPE_REVIEW, TEXT_DOES_REVIEW, PLACE_GAME, lines_coach_review},
    {TEXT_TYPE_NEW, TEXT_DOES_NEW, PLACE_GAME, lines_game_new},
    {TEXT_TYPE_DRAW, TEXT_MEANS_DRAW, PLACE_GAME, lines_game_offer_draw},
    {TEXT_TYPE_RESIGN, TEXT_MEANS_RESIGN, PLACE_GAME, lines_game_resign},
    {TEXT_TYPE_PAUSE, TEXT_DOES_PAUSE, PLACE_GAME, pause_clock},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_DRAW_OFFER, lines_game_accept_draw},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_DRAW_OFFER, lines_game_decline_draw},
    {TEXT_TYPE_HINT, TEXT_MEANS_HINT, PLACE_LESSON, lines_lesson_hint},
    {TEXT_TYPE_RETRY, TEXT_DOES_RETRY, PLACE_LESSON, lines_lesson_retry},
    {TEXT_TYPE_UNDO, TEXT_NONE, PLACE_LESSON, lines_lesson_retry},
    {TEXT_TYPE_SKIP, TEXT_DOES_SKIP, PLACE_LESSON, lines_lesson_skip},
    {TEXT_TYPE_BACK, TEXT_DOES_PREVIOUS, PLACE_LESSON, lines_lesson_back},
    {TEXT_TYPE_HINT, TEXT_MEANS_HINT, PLACE_PUZZLE, lines_puzzle_hint},
    {TEXT_TYPE_RETRY, TEXT_DOES_PUZZLE_RETRY, PLACE_PUZZLE, lines_puzzle_retry},
    {TEXT_TYPE_UNDO, TEXT_NONE, PLACE_PUZZLE, lines_puzzle_retry},
    {TEXT_TYPE_SKIP, TEXT_DOES_PUZZLE_NEXT, PLACE_PUZZLE, lines_puzzle_skip},
    {TEXT_TYPE_BACK, TEXT_DOES_PUZZLE_PREVIOUS, PLACE_PUZZLE, lines_puzzle_back},
    {TEXT_TYPE_LESSONS, TEXT_DOES_LESSONS, PLACE_MENU | PLACE_LESSON, lines_lesson_list},
    {TEXT_TYPE_CONTINUE, TEXT_MEANS_CONTINUE, PLACE_MENU | PLACE_LESSON, lines_game_continue},
    {TEXT_TYPE_TUTORIAL, TEXT_COMMAND_TUTORIAL, ANYWHERE, lines_lesson_choose},
    {TEXT_TYPE_PUZZLES, TEXT_COMMAND_PUZZLES, ANYWHERE, lines_puzzle_choose},
    {TEXT_TYPE_RULES, TEXT_MEANS_RULES, AT_A_BOARD, say_rules},
    {TEXT_TYPE_HELP, TEXT_MEANS_HELP, ANYWHERE, say_help},
    {TEXT_TYPE_QUIT, TEXT_DOES_LEAVE, ANYWHERE | PLACE_DRAW_OFFER, quit},
    {TEXT_NONE, TEXT_NONE, 0, NULL},
};

static void say_help(struct lines *lines)
{
    if (lines->place & AT_A_BOARD)
        lines_say(lines, text_of(view_of(history_game(history_here(lines)))->how_to_type));
    for (size_t i = 0; game_at(i); i++)
        lines_say(lines,
                  PHRASE_FILL("{1}: {2}", game_at(i)->name, text_of(TEXT_COMMAND_GAME)).text);
    for (const struct line_word *word = line_words; word->run; word++)
        if (word->places & lines->place && word->meaning != TEXT_NONE)
            lines_say(lines,
                      PHRASE_FILL("{1}: {2}", text_of(word->word), text_of(word->meaning)).text);
}

static const struct line_word *find_word(const struct lines *lines, const char *typed)
{
    for (const struct line_word *word = line_words; word->run; word++)
        for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
            if (word->places & lines->place && ascii_same(typed, text_in(language, word->word)))
                return word;
    return NULL;
}

static void run_line(struct lines *lines, const char *line)
{
    const char *rest = line;
    const struct word first = word_take(&rest);
    const struct line_word *word =
        find_word(lines, *line == '?' ? text_of(TEXT_TYPE_HELP) : first.plain);
    char move[RECORD_WORD_SIZE];

    lines->argument = word_skip_separators(rest);
    word_as_move(*lines->argument ? line : first.plain, move);
    if (word)
        word->run(lines);
    else if (lines->place == PLACE_DRAW_OFFER)
        lines_say(lines, text_of(TEXT_LINES_ANSWER_DRAW));
    else if (game_find(first.plain))
        lines_game_start(lines, game_find(first.plain));
    else if (lines->place == PLACE_MENU || !strpbrk(move, "0123456789"))
        lines_say(lines, SAY(TEXT_LINES_UNKNOWN, first.written).text);
    else if (lines->place == PLACE_GAME)
        lines_game_move(lines, move);
    else if (lines->place == PLACE_PUZZLE)
        lines_puzzle_move(lines, move);
    else
        lines_lesson_move(lines, move);
}

void lines_read(struct lines *lines, const char *line)
{
    struct match *match = &lines->app->match;

    match->is_paused = false;
    if (*word_skip_separators(line))
        run_line(lines, word_skip_separators(line));
    match_attend(match, lines->place & (PLACE_GAME | PLACE_DRAW_OFFER));
}

void lines_pause(struct lines *lines)
{
    lines->app->match.is_paused = true;
    match_attend(&lines->app->match, false);
}

void lines_tick(struct lines *lines, milliseconds now)
{
    if (!match_tick(&lines->app->match, now))
        return;
    lines->place = PLACE_GAME;
    lines->picker = picker_start(false);
    lines_game_say_turn(lines);
}

static void open_menu(const struct lines *lines)
{
    struct loaded_game loaded;
    struct latest_report report;

    lines_say(lines, text_of(TEXT_LINES_MENU));
    if (latest_unfinished(&loaded, &report)) {
        lines_say(lines, text_of(TEXT_LINES_CAN_CONTINUE));
        load_free(&loaded);
    }
}

void lines_start(struct lines *lines, struct app *app, FILE *out, bool (*nap)(void))
{
    const enum screen_id screen = app_screen(app)->id;

    *lines = (struct lines){app, out, PLACE_MENU, picker_start(false), "", false, nap};
    if (screen == SCREEN_REPLAY) {
        lines_replay(lines);
        lines->place = PLACE_GONE;
        return;
    }
    lines_say(lines, text_of(TEXT_LINES_WELCOME));
    if (screen == SCREEN_PLAY)
        lines_game_open(lines, app->play.notice.text.text);
    else if (screen == SCREEN_PUZZLE)
        lines_puzzle_open(lines, app->puzzle.run.index);
    else if (screen == SCREEN_LESSON)
        lines_lesson_open(lines, app->lesson.run.course, app->lesson.run.lesson);
    else if (screen == SCREEN_COURSES && app->courses.course)
        lines_lesson_open(lines, app->courses.course, app->courses.selected);
    else if (screen == SCREEN_COURSES)
        lines_lesson_list(lines);
    else
        open_menu(lines);
}
