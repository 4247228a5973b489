/* Line mode's dispatch: a line is a word from one of the tables, a game's name, or a move. */
#include "lines/lines.h"

#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "core/record/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"

void lines_go(struct lines *lines, enum lines_place place)
{
    match_leave(lines->match);
    lines->place = place;
}

bool lines_await(struct lines *lines, enum answer answer)
{
    if (answer == ANSWER_FAILED)
        lines_say(lines, text_of(lines->session->coach.tutor ? TEXT_COACH_FAILED : TEXT_NO_COACH));
    fflush(lines->printer.stream);
    return answer == ANSWER_COMING && lines->await(lines);
}

static void say_rules(struct lines *lines)
{
    lines_say_all(lines, text_of(lines->picker.kit->rules));
}

static void repeat(struct lines *lines)
{
    struct printer printer = lines->printer;

    printer.echo = NULL;
    if (!lines->printer.echo || fflush(lines->printer.echo) != 0)
        return;
    for (char *line = lines->said, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        print_line(&printer, line);
        *end = '\n';
    }
}

static void quit(struct lines *lines)
{
    lines_go(lines, PLACE_GONE);
}

static void say_help(struct lines *lines);

static const struct line_word own_words[] = {
    {TEXT_TYPE_RULES, TEXT_MEANS_RULES, AT_A_BOARD, .run = say_rules},
    {TEXT_TYPE_HELP, TEXT_NONE, ANYWHERE, .run = say_help},
    {TEXT_TYPE_REPEAT, TEXT_MEANS_REPEAT, ANYWHERE | AT_A_QUESTION, .run = repeat},
    {TEXT_TYPE_QUIT, TEXT_DOES_LEAVE, ANYWHERE | AT_A_QUESTION, .run = quit},
    {.word = TEXT_NONE},
};

/* In the order in which `help` lists them. */
static const struct line_word *const tables[] = {lines_question_words,
                                                 lines_exercise_words,
                                                 lines_game_words,
                                                 lines_study_words,
                                                 lines_learning_words,
                                                 lines_learner_words,
                                                 lines_player_words,
                                                 lines_saved_words,
                                                 own_words,
                                                 NULL};

static const struct line_word *find_word(const struct lines *lines, const char *typed)
{
    for (size_t i = 0; tables[i]; i++)
        for (const struct line_word *word = tables[i]; word->word; word++)
            if (word->places & lines->place && lines_is_word(typed, word->word))
                return word;
    return NULL;
}

/* The words that are most needed just now, up to a TEXT_NONE. */
static const struct text *const *first_words(const struct lines *lines)
{
    static const struct text *const menu[] = {
        TEXT_TYPE_TUTORIAL, TEXT_TYPE_PUZZLES, TEXT_TYPE_CONTINUE, TEXT_TYPE_GAMES,
        TEXT_TYPE_SETTINGS, TEXT_TYPE_QUIT,    TEXT_NONE};
    static const struct text *const timed_game[] = {
        TEXT_TYPE_TIME, TEXT_TYPE_BOARD, TEXT_TYPE_CELL,  TEXT_TYPE_LEGAL, TEXT_TYPE_LAST,
        TEXT_TYPE_UNDO, TEXT_TYPE_TIP,   TEXT_TYPE_RULES, TEXT_TYPE_QUIT,  TEXT_NONE};
    static const struct text *const ending[] = {TEXT_TYPE_NEW,   TEXT_TYPE_REVIEW, TEXT_TYPE_BETTER,
                                                TEXT_TYPE_BOARD, TEXT_TYPE_MOVES,  TEXT_TYPE_UNDO,
                                                TEXT_TYPE_QUIT,  TEXT_NONE};
    static const struct text *const exercise[] = {
        TEXT_TYPE_BOARD, TEXT_TYPE_CELL,   TEXT_TYPE_LEGAL, TEXT_TYPE_HINT, TEXT_TYPE_RETRY,
        TEXT_TYPE_SKIP,  TEXT_TYPE_REPEAT, TEXT_TYPE_QUIT,  TEXT_NONE};
    static const struct text *const study[] = {TEXT_TYPE_BOARD, TEXT_TYPE_CELL, TEXT_TYPE_UNDO,
                                               TEXT_TYPE_REDO,  TEXT_TYPE_TIP,  TEXT_TYPE_RETURN,
                                               TEXT_TYPE_PLAY,  TEXT_TYPE_QUIT, TEXT_NONE};

    switch (lines->place) {
    case PLACE_EXERCISE: return exercise;
    case PLACE_STUDY: return study;
    case PLACE_GAME:
        return match_is_over(lines->match) ? ending
                                           : timed_game + !game_clock_is_on(&lines->match->clock);
    default: return menu;
    }
}

static void say_meaning(const struct lines *lines, const struct line_word *word)
{
    if (word && word->places & lines->place && word->meaning != TEXT_NONE)
        LINES_FILL(lines, "{1}: {2}", text_of(word->word), text_of(word->meaning));
}

static bool is_among(const struct text *word, const struct text *const *words)
{
    while (*words && *words != word)
        words++;
    return *words != TEXT_NONE;
}

static void say_help(struct lines *lines)
{
    const bool wants_more = lines_is_word(lines->argument, TEXT_TYPE_MORE);
    const bool is_at_board = lines->place & AT_A_BOARD;
    const struct text *const *first = first_words(lines);

    if (is_at_board && !wants_more)
        lines_say(lines, text_of(lines->picker.kit->how_to_type));
    if (is_at_board && wants_more && lines->picker.kit->speech)
        lines_say(lines, text_of(lines->picker.kit->speech->part_meaning));
    for (size_t i = 0; game_at(i) && is_at_board == wants_more; i++)
        LINES_FILL(lines, "{1}: {2}", game_at(i)->name, text_of(TEXT_COMMAND_GAME));
    for (size_t i = 0; first[i] && !wants_more; i++)
        say_meaning(lines, find_word(lines, text_of(first[i])));
    for (size_t i = 0; tables[i] && wants_more; i++)
        for (const struct line_word *word = tables[i]; word->word; word++)
            say_meaning(lines, is_among(word->word, first) ? NULL : word);
    lines_say(lines, text_of(wants_more ? TEXT_NONE : TEXT_LINES_MORE_HELP));
}

static void run_line(struct lines *lines, const char *line)
{
    const char *rest = line;
    const struct word first = word_take(&rest);
    const struct line_word *word =
        find_word(lines, *line == '?' ? text_of(TEXT_TYPE_HELP) : first.plain);
    char move[RECORD_WORD_SIZE];

    lines->argument = word_skip_separators(rest);
    lines_as_move(line, move);
    if (!word || word->run != repeat)
        lines_begin_answer(lines);
    if (!word && lines_answer_question(lines, line))
        return;
    if (word && word->run)
        word->run(lines);
    else if (word)
        lines_game_request(lines, (struct request){.kind = word->request});
    else if (lines->place & AT_A_QUESTION)
        lines_say(lines, text_of(TEXT_LINES_ANSWER));
    else if (game_find(first.plain))
        lines_game_start(lines, game_find(first.plain), NULL);
    else if (lines->place == PLACE_MENU || !strpbrk(move, "0123456789"))
        LINES_SAY(lines, TEXT_LINES_UNKNOWN, first.written);
    else if (lines->place == PLACE_PART_END)
        lines_part_end_choose(lines, line);
    else if (lines->place == PLACE_GAME)
        lines_game_move(lines, move);
    else if (lines->place == PLACE_STUDY)
        lines_study_move(lines, move);
    else
        lines_exercise_move(lines, move);
}

void lines_read(struct lines *lines, const char *line)
{
    line = word_skip_separators(line);
    if (lines->place & IN_A_GAME) {
        match_ask(lines->match, REQUEST_WAKE);
        match_attend(lines->match, ATTENTION_FULL);
    }
    if (*line)
        run_line(lines, line);
}

void lines_tick(struct lines *lines, milliseconds now)
{
    lines->now = now;
    if (!(lines->place & IN_A_GAME))
        return;

    const int64_t was_left = lines->match->clock.left[match_turn(lines->match)];
    const struct event event = match_tick(lines->match, now);
    if (event.kind == EVENT_NONE) {
        lines_warn_of_time(lines, was_left);
    } else {
        lines_begin_answer(lines);
        lines_game_show(lines, event);
    }
}

void lines_say_menu(const struct lines *lines)
{
    struct latest_report report;
    struct record record;
    struct lineup rematch;

    LINES_SAY(lines, TEXT_LINES_MENU, words_game_names().text);
    if (session_find_unfinished(lines->session, &record, &report)) {
        lines_say(lines, text_of(TEXT_LINES_CAN_CONTINUE));
        record_free(&record);
    }
    if (next_game_rematch(lines->session, &report, &rematch)) {
        const struct names names = players_in(&rematch, lines->printer.charset, NAME_SIZE);

        LINES_SAY(lines, TEXT_LINES_CAN_REMATCH, names.of[SIDE_FIRST], names.of[SIDE_SECOND],
                  rematch.game->title);
    }
    if (report.system)
        LINES_SAY(lines, TEXT_CANNOT_LIST, faults_of_system(report.system));
}

void lines_start(struct lines *lines, const struct opening *opening)
{
    lines->match = &lines->session->match;
    lines_begin_answer(lines);
    if (opening->kind != OPEN_REPLAY) {
        lines->place = PLACE_MENU;
        lines_say(lines, text_of(TEXT_LINES_WELCOME));
    }
    if ((opening->kind == OPEN_TUTORIAL || (opening->kind == OPEN_PUZZLES && !opening->puzzles)) &&
        lines_offer_take_over(lines))
        return;
    switch (opening->kind) {
    case OPEN_MENU: lines_say_menu(lines); break;
    case OPEN_NEW_GAME: lines_game_start(lines, opening->kit->game, opening->start); break;
    case OPEN_RESUMED_GAME: lines_game_open(lines, opening->notice); break;
    case OPEN_REPLAY: lines_replay(lines, &opening->game->record); break;
    case OPEN_STUDY: lines_study_open(lines, opening->game); break;
    case OPEN_TUTORIAL: lines_course_open(lines, opening->kit, opening->lesson); break;
    case OPEN_PUZZLES:
        lines_say(lines, opening->notice);
        lines_puzzles_open(lines, opening->kit, opening->puzzles);
        break;
    }
}

void lines_free(struct lines *lines)
{
    lines_go(lines, PLACE_GONE);
    exercise_free(lines->exercise);
    mistakes_free(&lines->mistakes);
    study_free(&lines->study);
    review_free(&lines->review);
    catalogue_free(&lines->games);
    if (lines->printer.echo)
        fclose(lines->printer.echo);
    free(lines->said);
}
