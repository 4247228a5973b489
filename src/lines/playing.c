/* A game and its review, in line mode: words become requests, and events become sentences. */
#include "lines/lines.h"

#include "board/words.h"
#include "coach/tip.h"
#include "match/edits.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "study/review_words.h"

static const struct history *history_of(const struct lines *lines)
{
    return match_history(lines->match);
}

static struct names names_of(const struct lines *lines)
{
    return players_full_names(&lines->match->record);
}

static void say_score(const struct lines *lines)
{
    match_await_score(lines->match);
    lines_say(lines, players_score(lines->match, lines->printer.charset, PHRASE_SIZE).text);
}

static void say_result(const struct lines *lines, const struct names *names)
{
    const struct match *match = lines->match;

    lines_say(lines, words_result(history_of(lines), names).text);
    match_await_score(lines->match);
    lines_say(lines, players_standing(lines->match));
    say_score(lines);
    lines_say(lines, players_progress(match).text);
    lines_say(lines, text_of(TEXT_LINES_AFTER_THE_END));
    if (next_game_can_be_harder(lines->session))
        lines_say(lines, text_of(TEXT_LINES_HARDER));
    if (next_game_has_queue(lines->session))
        lines_say(lines, text_of(TEXT_LINES_OTHER_PLAYERS));
}

void lines_game_say_turn(const struct lines *lines, const char *lead)
{
    const struct match *match = lines->match;
    const struct names names = names_of(lines);

    if (match_is_over(match)) {
        lines_say(lines, lead);
        say_result(lines, &names);
        return;
    }
    lines_say_prompt(lines, lead, &names);
    lines_say(lines, players_warning(match, match_warning(match), &names).text);
    lines_say(lines, text_of(words_dead_draw(history_of(lines))));
    if (match_may_swap(match))
        LINES_SAY(lines, TEXT_LINES_SWAP_OFFER,
                  words_side_names(history_game(history_of(lines))).of[SIDE_FIRST]);
}

void lines_game_say_players(const struct lines *lines)
{
    const struct names names = names_of(lines);

    LINES_SAY(lines, TEXT_LINES_GAME, history_game(history_of(lines))->title, names.of[SIDE_FIRST],
              names.of[SIDE_SECOND]);
    fflush(lines->printer.stream); /* the score may wait for thousands of games to be read */
    if (!match_is_over(lines->match))
        say_score(lines);
}

/* Waits for the save, after the prompt is out, since a line once printed cannot be corrected. */
static void say_fate_of_save(struct lines *lines)
{
    fflush(lines->printer.stream);
    saver_flush(&lines->session->saver);

    const struct save_status status = saver_status(&lines->session->saver);
    if (status.error)
        LINES_SAY(lines, TEXT_NOT_SAVED, faults_of_system(status.error));
    else if (status.was_forked && !lines->told_of_fork)
        lines_say(lines, text_of(TEXT_FORKED));
    lines->told_of_fork = status.was_forked;
}

/* Waits for the computer's move or a tip: line mode reads nothing while the coach thinks. */
static struct event await_event(struct lines *lines)
{
    struct event event;

    do
        event = match_tick(lines->match, lines->now);
    while (event.kind == EVENT_NONE && lines_await(lines, ANSWER_COMING));
    return event;
}

static void begin_turn(struct lines *lines, const char *lead)
{
    lines->place = PLACE_GAME;
    lines->picker = picker_start(history_of(lines), false);
    if (match_awaits_computer(lines->match)) {
        lines_say(lines, lead);
        lines_game_show(lines, await_event(lines));
        return;
    }
    lines_game_say_turn(lines, lead);
    say_fate_of_save(lines);
}

static void go_on(struct lines *lines)
{
    begin_turn(lines, "");
}

static void say_last_move(const struct lines *lines)
{
    const struct names names = names_of(lines);
    const struct move_list list = move_list_of(&lines->match->record);

    lines_say_story(lines, &list, list.length, &names);
}

/* One line tells of a move and of whose turn it is, unless a comment comes between. */
static void tell_move(struct lines *lines)
{
    const struct names names = names_of(lines);
    const struct move_list list = move_list_of(&lines->match->record);
    const bool has_comment = notes_comment(&list, list.length, 0) != NULL;

    if (has_comment)
        say_last_move(lines);
    begin_turn(lines, has_comment ? "" : notes_story(&list, list.length, &names).text);
}

void lines_game_open(struct lines *lines, const char *notice)
{
    const struct history *history = history_of(lines);
    const struct names names = names_of(lines);

    lines_game_say_players(lines);
    lines_say(lines, notice);
    if (!match_is_over(lines->match)) {
        lines_say(lines, players_terms(lines->match, &names).text);
        lines_say(lines, players_standing(lines->match));
    }
    if (history_length(history) || history_is_set_up(history))
        lines_say_position(lines, history, &names);
    else
        lines_say(lines, text_of(kit_of(history_game(history))->how_to_type));
    say_last_move(lines);
    match_tick(lines->match, lines->now);
    match_attend(lines->match, ATTENTION_FULL);
    go_on(lines);
}

static void say_tip(const struct lines *lines)
{
    const struct tip_request *request = &lines->match->tip;
    const struct names names = players_coached(names_of(lines), lines->match->computer);

    lines_say(lines, request->shows_line
                         ? tip_line(history_of(lines), &request->tip).text
                         : tip_words(history_of(lines), &request->tip, &names).text);
}

void lines_game_show(struct lines *lines, struct event event)
{
    const struct match *match = lines->match;
    const struct names names = names_of(lines);
    const struct phrase news = players_news(match, event, &names, TEXT_LINES_UNDONE);

    if (event.rings)
        lines_ring(lines);
    if (event_begins_game(event)) {
        lines_game_open(lines, news.text);
        return;
    }
    lines_say(lines, news.text);
    if (event.kind == EVENT_RESULT_STANDS || event.kind == EVENT_RESULT_UNDONE) {
        match_await_score(lines->match);
        lines_say(lines, players_standing(lines->match));
    }
    if (event.kind == EVENT_RESULT_STANDS)
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_TAKE_BACK));
    if (event.kind == EVENT_MOVED ||
        (event.kind == EVENT_BRANCHED && !history_is_declared(history_of(lines)))) {
        tell_move(lines);
    } else if (event.kind == EVENT_TIP) {
        say_tip(lines);
    } else if (event.kind == EVENT_DRAW_OFFERED) {
        lines->place = PLACE_DRAW_OFFER;
        lines_say(lines, text_of(TEXT_LINES_ANSWER));
    } else if (event_begins_turn(event) || event.kind == EVENT_DRAW_DECLINED ||
               event.kind == EVENT_NOTHING_TO_UNDO) {
        go_on(lines);
    }
}

void lines_game_request(struct lines *lines, struct request request)
{
    lines_game_show(lines, match_request(lines->match, request));
}

void lines_game_start(struct lines *lines, const struct game *game, const union position *start)
{
    const struct lineup next = match_next_lineup(lines->match);
    const struct text *lacking = lineup_part_missing(&next, game);

    if (lacking)
        LINES_FILL(lines, "{1}.", SAY(lacking, game->title).text);
    lines_game_show(lines, session_start_game(lines->session, game, start));
}

void lines_game_move(struct lines *lines, const char *text)
{
    if (match_is_over(lines->match)) {
        lines_say(lines, words_refused(history_of(lines), text, REFUSAL_GAME_OVER).text);
        return;
    }

    const struct pick pick = picker_submit(&lines->picker, text);
    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE)
        lines_game_request(lines, (struct request){.kind = REQUEST_MOVE, .move = pick.move});
    else
        lines_game_say_turn(lines, "");
}

static void say_moves(struct lines *lines)
{
    const struct move_list list = move_list_of(&lines->match->record);

    lines_say_moves(lines, &list);
    lines_game_say_turn(lines, "");
}

static void undo(struct lines *lines)
{
    if (!picker_is_choosing(&lines->picker)) {
        lines_game_request(lines, (struct request){.kind = REQUEST_UNDO});
        return;
    }
    lines_say(lines, picker_take_back(&lines->picker).text.text);
    lines_game_say_turn(lines, "");
}

static void resign(struct lines *lines)
{
    struct match *match = lines->match;
    enum side side = match_turn(match);

    if (*lines->argument && !lines_find_side(lines, &match->record, &side))
        return;
    if (side == match->computer && !match_is_over(match))
        lines_say(lines, text_of(TEXT_LINES_COMPUTER_PLAYS_ON));
    else
        lines_game_request(lines, (struct request){REQUEST_RESIGN, .side = side});
}

static void seat_computer(struct lines *lines)
{
    enum side side = SIDE_NONE;

    if (lines_is_word(lines->argument, TEXT_TYPE_NOBODY) ||
        lines_find_side(lines, &lines->match->record, &side))
        lines_game_request(lines, (struct request){REQUEST_SEAT_COMPUTER, .side = side});
}

static void comment(struct lines *lines)
{
    struct loaded_game game = {.file.is_ours = false};
    struct edit edit = {true, .news = phrase_of(text_of(TEXT_NO_MEMORY))};

    if (record_copy(&game.record, &lines->match->record))
        edit = edits_comment(lines->session, &game, history_length(history_of(lines)),
                             lines->argument);
    load_free(&game);
    if (!edit.is_refused)
        say_last_move(lines);
    lines_say(lines, edit.news.text);
    lines->told_of_fork = saver_status(&lines->session->saver).was_forked;
}

static void ask_to_take_back(struct lines *lines)
{
    const bool has_result = match_has_result(lines->match);

    lines_say(lines, text_of(has_result ? TEXT_ASK_TAKE_BACK : TEXT_NO_RESULT_YET));
    if (has_result) {
        lines->place = PLACE_TAKING_BACK;
        lines_say(lines, text_of(TEXT_LINES_ANSWER));
    }
}

static void play_harder(struct lines *lines)
{
    if (next_game_can_be_harder(lines->session))
        lines_game_show(lines, session_start_harder(lines->session));
    else
        LINES_SAY(lines, TEXT_LINES_UNKNOWN, text_of(TEXT_TYPE_HARDER));
}

static void pause_clock(struct lines *lines)
{
    const struct event event = match_ask(lines->match, REQUEST_PAUSE);

    lines_say(lines, text_of(event.kind == EVENT_NO_CLOCK ? TEXT_NO_CLOCK : TEXT_LINES_PAUSED));
}

static void ask_for_tip(struct lines *lines)
{
    const struct event event = match_ask(lines->match, REQUEST_TIP);

    if (match_is_over(lines->match))
        lines_game_say_turn(lines, "");
    else
        lines_game_show(lines, lines->match->tip.state == TIP_COMING ? await_event(lines) : event);
}

/* Reviews the game that has just ended. False, having said why, if there is no review. */
static bool make_review(struct lines *lines)
{
    struct coach *coach = &lines->session->coach;
    enum answer answer = ANSWER_FAILED;

    if (!match_is_over(lines->match)) {
        lines_say(lines, text_of(lines->place == PLACE_GAME ? TEXT_REVIEW_LATER
                                                            : TEXT_LINES_REVIEW_WHICH));
        return false;
    }

    const bool has_memory = reviews_begin(&lines->review, &lines->match->record);
    do
        if (has_memory)
            answer = coach_ask(coach, history_of(lines), job_review, &lines->review);
    while (lines_await(lines, answer));
    coach_release(coach, &lines->review);
    return answer == ANSWER_READY;
}

static void say_review(struct lines *lines)
{
    const struct names names = players_reviewed(&lines->match->record, names_of(lines));
    const struct reviewed_game game = {&lines->review, &lines->match->record, &names};

    if (!make_review(lines))
        return;
    reviews_print_summary(&lines->printer, &game);
    if (lines_is_word(lines->argument, TEXT_TYPE_ALL_GAMES))
        reviews_print_moves(&lines->printer, &game);
    else if (review_next_moment(&lines->review, 0) < lines->review.count)
        lines_say(lines, text_of(TEXT_LINES_EVERY_MOVE));
    else
        lines_say(lines, text_of(TEXT_LINES_ONLY_MOVES));
}

static void open_quiz(struct lines *lines)
{
    if (!make_review(lines))
        return;

    const size_t ply = review_next_moment(&lines->review, 0);
    if (ply < lines->review.count)
        lines_exercise_open(lines,
                            quiz_start(lines->session, &lines->review, &lines->match->record, ply));
    else
        lines_say(lines, text_of(TEXT_QUIZ_NOTHING));
}

const struct line_word lines_game_words[] = {
    {TEXT_TYPE_MOVES, TEXT_MEANS_MOVES, PLACE_GAME, .run = say_moves},
    {TEXT_TYPE_UNDO, TEXT_DOES_UNDO, PLACE_GAME, .run = undo},
    {TEXT_TYPE_REDO, TEXT_MEANS_REDO, PLACE_GAME, .request = REQUEST_REDO},
    {TEXT_TYPE_TIP, TEXT_DOES_TIP, PLACE_GAME, .run = ask_for_tip},
    {TEXT_TYPE_HINT, TEXT_NONE, PLACE_GAME, .run = ask_for_tip},
    {TEXT_TYPE_REVIEW, TEXT_DOES_REVIEW, PLACE_GAME, .run = say_review},
    {TEXT_TYPE_BETTER, TEXT_DOES_QUIZ, PLACE_GAME, .run = open_quiz},
    {TEXT_TYPE_REVIEW, TEXT_NONE, ANYWHERE, .run = say_review},
    {TEXT_TYPE_BETTER, TEXT_NONE, ANYWHERE, .run = open_quiz},
    {TEXT_TYPE_NEW, TEXT_DOES_NEW, PLACE_GAME, .request = REQUEST_NEW_GAME},
    {TEXT_TYPE_REMATCH, TEXT_NONE, PLACE_GAME, .request = REQUEST_NEW_GAME},
    {TEXT_TYPE_HARDER, TEXT_NONE, PLACE_GAME, .run = play_harder},
    {TEXT_TYPE_TAKE_BACK, TEXT_MEANS_TAKE_BACK, PLACE_GAME, .run = ask_to_take_back},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_TAKING_BACK, .request = REQUEST_TAKE_BACK},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_TAKING_BACK, .run = go_on},
    {TEXT_TYPE_SWAP, TEXT_DOES_SWAP, PLACE_GAME, .request = REQUEST_SWAP},
    {TEXT_TYPE_DRAW, TEXT_MEANS_DRAW, PLACE_GAME, .request = REQUEST_OFFER_DRAW},
    {TEXT_TYPE_RESIGN, TEXT_MEANS_RESIGN, PLACE_GAME, .run = resign},
    {TEXT_TYPE_PAUSE, TEXT_DOES_PAUSE, PLACE_GAME, .run = pause_clock},
    {TEXT_TYPE_COMMENT, TEXT_MEANS_COMMENT, PLACE_GAME, .run = comment},
    {TEXT_TYPE_COMPUTER, TEXT_MEANS_COMPUTER, PLACE_GAME, .run = seat_computer},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_DRAW_OFFER, .request = REQUEST_ACCEPT_DRAW},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_DRAW_OFFER, .request = REQUEST_DECLINE_DRAW},
    {.word = TEXT_NONE},
};
