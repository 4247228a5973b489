/* Line mode's words, and which of them mean something where. */
#include "lines/commands.h"

#include <string.h>

#include "board/words.h"
#include "core/record/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"

enum {
    IN_A_GAME = PLACE_GAME | PLACE_DRAW_OFFER | PLACE_TAKING_BACK,
    AT_A_QUESTION = PLACE_DRAW_OFFER | PLACE_TAKING_BACK | PLACE_DELETING,
    AT_A_BOARD = PLACE_GAME | PLACE_EXERCISE | PLACE_STUDY,
    ANYWHERE = PLACE_MENU | PLACE_PART_END | AT_A_BOARD,
};

void lines_go(struct lines *lines, enum lines_place place)
{
    match_leave(&lines->session->match);
    lines->place = place;
}

bool lines_is_at_board(const struct lines *lines)
{
    return lines->place & AT_A_BOARD;
}

bool lines_await(struct lines *lines, enum answer answer)
{
    if (answer == ANSWER_FAILED)
        lines_say(lines, text_of(lines->session->coach.tutor ? TEXT_COACH_FAILED : TEXT_NO_COACH));
    fflush(lines->printer.stream);
    return answer == ANSWER_COMING && lines->await(lines);
}

static void say_board(struct lines *lines)
{
    const struct names names = lines->place == PLACE_GAME
                                   ? players_full_names(&lines->session->match.record)
                                   : words_side_names(lines->picker.kit->game);

    lines_say_position(lines, lines->picker.history, &names);
    if (lines->place == PLACE_GAME)
        lines_game_say_turn(lines);
}

static void say_rules(struct lines *lines)
{
    lines_say_all(lines, text_of(lines->picker.kit->rules));
}

static void quit(struct lines *lines)
{
    lines_go(lines, PLACE_GONE);
}

static void say_help(struct lines *lines);

static const struct line_word {
    const struct text *word, *meaning;
    unsigned places;
    void (*run)(struct lines *lines); /* NULL for a word that is only a request */
    enum request_kind request;
} line_words[] = {
    {TEXT_TYPE_BOARD, TEXT_MEANS_BOARD, AT_A_BOARD & ~PLACE_EXERCISE, .run = say_board},
    {TEXT_TYPE_BOARD, TEXT_MEANS_BOARD, PLACE_EXERCISE, .run = lines_exercise_board},
    {TEXT_TYPE_MOVES, TEXT_MEANS_MOVES, PLACE_GAME, .run = lines_game_moves},
    {TEXT_TYPE_UNDO, TEXT_DOES_UNDO, PLACE_GAME, .run = lines_game_undo},
    {TEXT_TYPE_REDO, TEXT_DOES_REDO, PLACE_GAME, .request = REQUEST_REDO},
    {TEXT_TYPE_TIP, TEXT_DOES_TIP, PLACE_GAME, .run = lines_game_tip},
    {TEXT_TYPE_HINT, TEXT_NONE, PLACE_GAME, .run = lines_game_tip},
    {TEXT_TYPE_REVIEW, TEXT_DOES_REVIEW, PLACE_GAME, .run = lines_review},
    {TEXT_TYPE_BETTER, TEXT_DOES_QUIZ, PLACE_GAME, .run = lines_quiz_open},
    {TEXT_TYPE_REVIEW, TEXT_NONE, ANYWHERE, .run = lines_review},
    {TEXT_TYPE_BETTER, TEXT_NONE, ANYWHERE, .run = lines_quiz_open},
    {TEXT_TYPE_NEW, TEXT_DOES_NEW, PLACE_GAME, .request = REQUEST_NEW_GAME},
    {TEXT_TYPE_REMATCH, TEXT_NONE, PLACE_GAME, .request = REQUEST_NEW_GAME},
    {TEXT_TYPE_STAY, TEXT_MEANS_STAY, PLACE_GAME, .run = lines_winner_stays},
    {TEXT_TYPE_TAKE_BACK, TEXT_MEANS_TAKE_BACK, PLACE_GAME, .run = lines_game_ask_to_take_back},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_TAKING_BACK, .request = REQUEST_TAKE_BACK},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_TAKING_BACK, .run = lines_game_go_on},
    {TEXT_TYPE_RENAME, TEXT_MEANS_RENAME, PLACE_MENU | PLACE_GAME, .run = lines_rename},
    {TEXT_TYPE_SWAP, TEXT_DOES_SWAP, PLACE_GAME, .request = REQUEST_SWAP},
    {TEXT_TYPE_DRAW, TEXT_MEANS_DRAW, PLACE_GAME, .request = REQUEST_OFFER_DRAW},
    {TEXT_TYPE_RESIGN, TEXT_MEANS_RESIGN, PLACE_GAME, .run = lines_game_resign},
    {TEXT_TYPE_PAUSE, TEXT_DOES_PAUSE, PLACE_GAME, .run = lines_game_pause},
    {TEXT_TYPE_COMMENT, TEXT_MEANS_COMMENT, PLACE_GAME, .run = lines_game_comment},
    {TEXT_TYPE_COMPUTER, TEXT_MEANS_COMPUTER, PLACE_GAME, .run = lines_game_seat_computer},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_DRAW_OFFER, .request = REQUEST_ACCEPT_DRAW},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_DRAW_OFFER, .request = REQUEST_DECLINE_DRAW},
    {TEXT_TYPE_HINT, TEXT_MEANS_HINT, PLACE_EXERCISE, .run = lines_exercise_hint},
    {TEXT_TYPE_TIP, TEXT_NONE, PLACE_EXERCISE, .run = lines_exercise_hint},
    {TEXT_TYPE_RETRY, TEXT_DOES_RETRY, PLACE_EXERCISE, .run = lines_exercise_retry},
    {TEXT_TYPE_UNDO, TEXT_NONE, PLACE_EXERCISE, .run = lines_exercise_retry},
    {TEXT_TYPE_SKIP, TEXT_DOES_SKIP, PLACE_EXERCISE, .run = lines_exercise_skip},
    {TEXT_TYPE_BACK, TEXT_DOES_PREVIOUS, PLACE_EXERCISE, .run = lines_exercise_back},
    {TEXT_TYPE_LIST, TEXT_DOES_PUZZLE_LIST, PLACE_EXERCISE, .run = lines_puzzle_list},
    {TEXT_TYPE_MOVES, TEXT_MEANS_MOVES, PLACE_STUDY, .run = lines_study_moves},
    {TEXT_TYPE_UNDO, TEXT_DOES_UNDO, PLACE_STUDY, .run = lines_study_back},
    {TEXT_TYPE_REDO, TEXT_DOES_REDO, PLACE_STUDY, .run = lines_study_forward},
    {TEXT_TYPE_KEEP, TEXT_MEANS_KEEP, PLACE_STUDY, .run = lines_study_keep},
    {TEXT_TYPE_RETURN, TEXT_MEANS_RETURN, PLACE_STUDY, .run = lines_study_return},
    {TEXT_TYPE_TIP, TEXT_MEANS_BEST, PLACE_STUDY, .run = lines_study_best},
    {TEXT_TYPE_HINT, TEXT_NONE, PLACE_STUDY, .run = lines_study_best},
    {TEXT_TYPE_LINE, TEXT_MEANS_LINE, PLACE_STUDY, .run = lines_study_follow},
    {TEXT_TYPE_PLAY, TEXT_MEANS_PLAY, PLACE_STUDY, .run = lines_study_play_on},
    {TEXT_TYPE_DIAGRAM, TEXT_MEANS_DIAGRAM, PLACE_STUDY, .run = lines_study_diagram},
    {TEXT_TYPE_STUDY, TEXT_MEANS_STUDY, ANYWHERE, .run = lines_study_choose},
    {TEXT_TYPE_POSITION, TEXT_MEANS_POSITION, ANYWHERE, .run = lines_position},
    {TEXT_TYPE_LESSONS, TEXT_DOES_LESSONS, PLACE_MENU | PLACE_PART_END | PLACE_EXERCISE,
     .run = lines_lesson_list},
    {TEXT_TYPE_CONTINUE, TEXT_MEANS_CONTINUE, ANYWHERE & ~PLACE_GAME, .run = lines_game_continue},
    {TEXT_TYPE_REMATCH, TEXT_MEANS_REMATCH, ANYWHERE & ~PLACE_GAME, .run = lines_rematch},
    {TEXT_TYPE_PLAYERS, TEXT_MEANS_PLAYERS, ANYWHERE, .run = lines_players},
    {TEXT_TYPE_TERMS, TEXT_MEANS_TERMS, PLACE_MENU | PLACE_GAME, .run = lines_terms},
    {TEXT_TYPE_STANDINGS, TEXT_MEANS_STANDINGS, ANYWHERE, .run = lines_standings},
    {TEXT_TYPE_TUTORIAL, TEXT_COMMAND_TUTORIAL, ANYWHERE, .run = lines_lesson_choose},
    {TEXT_TYPE_PATH, TEXT_MEANS_PATH, ANYWHERE, .run = lines_path_show},
    {TEXT_TYPE_NEXT, TEXT_MEANS_NEXT, ANYWHERE, .run = lines_path_next},
    {TEXT_TYPE_PUZZLES, TEXT_COMMAND_PUZZLES, ANYWHERE, .run = lines_puzzle_choose},
    {TEXT_TYPE_GAMES, TEXT_MEANS_GAMES, ANYWHERE, .run = lines_saved_list},
    {TEXT_TYPE_RESUME, TEXT_NONE, ANYWHERE, .run = lines_saved_resume},
    {TEXT_TYPE_REPLAY, TEXT_NONE, ANYWHERE, .run = lines_saved_replay},
    {TEXT_TYPE_DELETE, TEXT_NONE, ANYWHERE, .run = lines_saved_ask_to_delete},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_DELETING, .run = lines_saved_delete},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_DELETING, .run = lines_saved_keep},
    {TEXT_TYPE_SETTINGS, TEXT_MEANS_SETTINGS, ANYWHERE, .run = lines_settings_list},
    {TEXT_TYPE_SET, TEXT_NONE, ANYWHERE, .run = lines_settings_set},
    {TEXT_TYPE_RULES, TEXT_MEANS_RULES, AT_A_BOARD, .run = say_rules},
    {TEXT_TYPE_HELP, TEXT_MEANS_HELP, ANYWHERE, .run = say_help},
    {TEXT_TYPE_QUIT, TEXT_DOES_LEAVE, ANYWHERE | AT_A_QUESTION, .run = quit},
    {.word = TEXT_NONE},
};

static void say_help(struct lines *lines)
{
    if (lines->place & AT_A_BOARD)
        lines_say(lines, text_of(lines->picker.kit->how_to_type));
    for (size_t i = 0; game_at(i); i++)
        lines_say(lines,
                  PHRASE_FILL("{1}: {2}", game_at(i)->name, text_of(TEXT_COMMAND_GAME)).text);
    for (const struct line_word *word = line_words; word->word; word++)
        if (word->places & lines->place && word->meaning != TEXT_NONE)
            lines_say(lines,
                      PHRASE_FILL("{1}: {2}", text_of(word->word), text_of(word->meaning)).text);
}

static const struct line_word *find_word(const struct lines *lines, const char *typed)
{
    for (const struct line_word *word = line_words; word->word; word++)
        if (word->places & lines->place && lines_is_word(typed, word->word))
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
    if (word && word->run)
        word->run(lines);
    else if (word)
        lines_game_ask(lines, word->request);
    else if (lines->place & AT_A_QUESTION)
        lines_say(lines, text_of(TEXT_LINES_ANSWER));
    else if (game_find(first.plain))
        lines_game_start(lines, game_find(first.plain), NULL);
    else if (lines->place == PLACE_MENU || !strpbrk(move, "0123456789"))
        lines_say(lines, SAY(TEXT_LINES_UNKNOWN, first.written).text);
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
    struct match *match = &lines->session->match;

    line = word_skip_separators(line);
    if (lines->place & IN_A_GAME) {
        match_ask(match, REQUEST_WAKE);
        match_attend(match, ATTENTION_FULL);
    }
    if (*line)
        run_line(lines, line);
}

void lines_tick(struct lines *lines, milliseconds now)
{
    lines->now = now;
    if (lines->place & IN_A_GAME)
        lines_game_show(lines, match_tick(&lines->session->match, now));
}

void lines_say_menu(const struct lines *lines)
{
    struct latest_report report;
    struct record record;
    struct lineup rematch;

    lines_say(lines, SAY(TEXT_LINES_MENU, words_game_names().text).text);
    if (session_find_unfinished(lines->session, &record, &report)) {
        lines_say(lines, text_of(TEXT_LINES_CAN_CONTINUE));
        record_free(&record);
    }
    if (next_game_rematch(lines->session, &report, &rematch)) {
        const struct names names = players_in(&rematch, lines->printer.charset, NAME_SIZE);

        lines_say(lines, SAY(TEXT_LINES_CAN_REMATCH, names.of[SIDE_FIRST], names.of[SIDE_SECOND],
                             rematch.game->title)
                             .text);
    }
    if (report.system)
        lines_say(lines, SAY(TEXT_CANNOT_LIST, faults_of_system(report.system)).text);
}

void lines_start(struct lines *lines, const struct opening *opening)
{
    if (opening->kind != OPEN_REPLAY) {
        lines->place = PLACE_MENU;
        lines_say(lines, text_of(TEXT_LINES_WELCOME));
    }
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
    study_free(&lines->study);
    review_free(&lines->review);
    catalogue_free(&lines->games);
}
