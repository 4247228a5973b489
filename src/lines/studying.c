/* The study, in line mode. */
#include "lines/lines.h"

#include <limits.h>
#include <stdlib.h>

#include "board/words.h"
#include "match/match_words.h"
#include "study/leads.h"

enum {
    ROUNDS_TO_WAIT_FOR = 3, /* of the analysis, before it is printed; asking again goes deeper */
};

struct names lines_study_names(const struct lines *lines)
{
    struct record nobody;

    return players_full_names(study_players(&lines->study, &nobody));
}

static void say_turn(const struct lines *lines)
{
    const struct names names = lines_study_names(lines);

    if (history_outcome(&lines->study.line).ending != ENDING_NONE)
        lines_say(lines, words_result(&lines->study.line, &names).text);
    else
        lines_say_prompt(lines, "", &names);
}

static void say_change(struct lines *lines, bool says_place)
{
    const struct move_list list = study_move_list(&lines->study);
    const struct names names = lines_study_names(lines);

    lines->picker = picker_start(&lines->study.line, false);
    if (says_place)
        lines_say(lines, study_place(&lines->study, TEXT_LINES_TRIAL).text);
    lines_say_story(lines, &list, study_ply(&lines->study), &names);
    for (int i = study_best_count(&lines->study); i < leads_count(&lines->study); i++)
        LINES_SAY(lines, TEXT_LINES_VARIATION, phrase_number((size_t)i + 1).text,
                  leads_at(&lines->study, i).label.text);
    say_turn(lines);
}

static void say_study(struct lines *lines)
{
    const struct names names = lines_study_names(lines);

    LINES_SAY(lines, TEXT_STUDY_TITLE, history_game(&lines->study.line)->title);
    lines_say_position(lines, &lines->study.line, &names);
    say_change(lines, true);
}

void lines_study_open(struct lines *lines, const struct loaded_game *game)
{
    struct study study;

    lines_go(lines, PLACE_STUDY);
    if (!study_init(&study, lines->session, game, history_length(&game->record.history)))
        lines_say(lines, text_of(TEXT_NO_MEMORY));
    study_free(&lines->study);
    lines->study = study;
    say_study(lines);
}

static void open_record(struct lines *lines, const struct record *record)
{
    lines_study_open(lines, &(struct loaded_game){.record = *record});
}

static void keep(struct lines *lines)
{
    lines_say(lines, study_keep(&lines->study).news.text);
    say_change(lines, true);
}

static void choose(struct lines *lines)
{
    const struct match *match = lines->match;
    const struct game *game = game_find(lines->argument);
    struct record record;

    record_init(&record, game ? game : game_at(0));
    if (*lines->argument && !game) {
        lines_saved_study(lines);
    } else if (game || !(lines->place & AT_A_BOARD)) {
        open_record(lines, &record);
    } else if (lines->place == PLACE_STUDY) {
        say_study(lines);
    } else if (lines->place != PLACE_GAME) {
        open_record(lines, &(struct record){.history = *lines->picker.history});
    } else if (!match_is_over(match) && !match_has_tips(match)) {
        lines_game_request(
            lines, (struct request){.kind = REQUEST_TIP}); /* which says why there is none */
    } else {
        lines_go(lines, PLACE_STUDY);
        open_record(lines, &match->record);
    }
}

/* Prints the position, or takes one: a blank game starts there, and otherwise it is studied. */
static void use_position(struct lines *lines)
{
    struct match *match = lines->match;
    const struct game *game = NULL;
    union position position;
    struct record record;

    if (!*lines->argument && lines->place & AT_A_BOARD) {
        print_text(lines->printer.stream, CHARSET_ASCII, words_position(lines->picker.history).text,
                   false);
        return;
    }
    if (game_read_position(&game, lines->argument, &position) != POSITION_OK) {
        LINES_SAY(lines, TEXT_IMPOSSIBLE, words_position_refused(NULL, lines->argument).text);
        return;
    }
    record_init_from(&record, game, &position);
    if (lines->place == PLACE_STUDY) {
        study_set_up(&lines->study, &record.history);
        say_study(lines);
    } else if (lines->place == PLACE_GAME && match_is_blank(match)) {
        lines_game_request(lines, (struct request){REQUEST_SET_UP, .moves = &record.history});
    } else {
        open_record(lines, &record);
    }
}

void lines_study_move(struct lines *lines, const char *text)
{
    const bool was_trial = lines->study.is_trial;

    if (history_outcome(&lines->study.line).ending != ENDING_NONE) {
        lines_say(lines, words_refused(&lines->study.line, text, REFUSAL_GAME_OVER).text);
        return;
    }

    const struct pick pick = picker_submit(&lines->picker, text);
    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE && study_play(&lines->study, pick.move) == REFUSAL_NONE)
        say_change(lines, was_trial != lines->study.is_trial);
    else
        say_turn(lines);
}

static void step_back(struct lines *lines)
{
    if (picker_is_choosing(&lines->picker))
        lines_say(lines, picker_take_back(&lines->picker).text.text);
    else if (!study_go_to(&lines->study, history_length(&lines->study.line) - 1))
        lines_say(lines, text_of(TEXT_NOTHING_TO_UNDO));
    say_change(lines, false);
}

static void step_forward(struct lines *lines)
{
    if (!study_go_to(&lines->study, history_length(&lines->study.line) + 1))
        lines_say(lines, text_of(TEXT_NOTHING_TO_REDO));
    say_change(lines, false);
}

static void return_to_game(struct lines *lines)
{
    study_return(&lines->study);
    say_study(lines);
}

static void say_moves(struct lines *lines)
{
    struct move_list list = study_move_list(&lines->study);

    list.lists_lines = false;
    lines_say_moves(lines, &list);
    say_change(lines, true);
}

static void say_best(struct lines *lines)
{
    struct study *study = &lines->study;
    const int rounds = max_of(study->analysis.rounds + 1, ROUNDS_TO_WAIT_FOR);

    lines_say(lines, study_call_coach(study, true).news.text);
    for (enum answer answer = ANSWER_COMING;
         study_is_deepening(study) && study->analysis.rounds < rounds;) {
        answer = study_attend(study);
        if (answer != ANSWER_READY && !lines_await(lines, answer))
            break;
    }
    study_rest(study);
    for (int rank = 0; rank < study_best_count(study); rank++)
        LINES_FILL(lines, "{1}. {2}: {3}.", phrase_number((size_t)rank + 1).text,
                   leads_best_line(study, rank).text, leads_at(study, rank).value.text);
    say_turn(lines);
}

static void follow_line(struct lines *lines)
{
    const long number = *lines->argument ? strtol(lines->argument, NULL, 10) : 1;
    const struct lead lead =
        leads_at(&lines->study, number > 0 && number < INT_MAX ? (int)number - 1 : -1);

    if (lead.kind == LEAD_NONE || !leads_follow(&lines->study, &lead)) {
        lines_say(lines, text_of(lead.kind == LEAD_NONE ? TEXT_LINES_WHICH_LINE : TEXT_BAD_LINE));
        return;
    }
    lines_say(lines, text_of(TEXT_LINES_FOLLOWING));
    say_change(lines, true);
}

static void play_on(struct lines *lines)
{
    const struct study *study = &lines->study;
    enum side person = SIDE_NONE;

    if (*lines->argument && !lines_find_side(lines, &study->game.record, &person))
        return;
    if (match_play_on(lines->match, &study->game.record, &study->line,
                      person == SIDE_NONE ? SIDE_NONE : side_opponent(person)))
        lines_game_open(lines, text_of(TEXT_FROM_STUDY));
    else
        lines_say(lines, text_of(TEXT_NOTHING_TO_PLAY));
}

static void write_diagram(struct lines *lines)
{
    lines_say(lines, study_write_diagram(&lines->study).text);
}

const struct line_word lines_study_words[] = {
    {TEXT_TYPE_MOVES, TEXT_MEANS_MOVES, PLACE_STUDY, .run = say_moves},
    {TEXT_TYPE_UNDO, TEXT_DOES_UNDO, PLACE_STUDY, .run = step_back},
    {TEXT_TYPE_REDO, TEXT_MEANS_REDO, PLACE_STUDY, .run = step_forward},
    {TEXT_TYPE_KEEP, TEXT_MEANS_KEEP, PLACE_STUDY, .run = keep},
    {TEXT_TYPE_RETURN, TEXT_MEANS_RETURN, PLACE_STUDY, .run = return_to_game},
    {TEXT_TYPE_TIP, TEXT_MEANS_BEST, PLACE_STUDY, .run = say_best},
    {TEXT_TYPE_HINT, TEXT_NONE, PLACE_STUDY, .run = say_best},
    {TEXT_TYPE_LINE, TEXT_MEANS_LINE, PLACE_STUDY, .run = follow_line},
    {TEXT_TYPE_PLAY, TEXT_MEANS_PLAY, PLACE_STUDY, .run = play_on},
    {TEXT_TYPE_DIAGRAM, TEXT_MEANS_DIAGRAM, PLACE_STUDY, .run = write_diagram},
    {TEXT_TYPE_STUDY, TEXT_MEANS_STUDY, ANYWHERE, .run = choose},
    {TEXT_TYPE_POSITION, TEXT_MEANS_POSITION, ANYWHERE, .run = use_position},
    {.word = TEXT_NONE},
};
