/* A game, in line mode: words become requests, and events become sentences. */
#include "lines/commands.h"

#include <string.h>
#include <unistd.h>

#include "board/words.h"
#include "coach/tip.h"
#include "match/edits.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"

static struct match *match_of(const struct lines *lines)
{
    return &lines->session->match;
}

static const struct history *history_of(const struct lines *lines)
{
    return match_history(match_of(lines));
}

static struct names names_of(const struct lines *lines)
{
    return players_full_names(&match_of(lines)->record);
}

static void say_score(const struct lines *lines)
{
    match_await_score(match_of(lines));
    lines_say(lines, players_score(match_of(lines), lines->printer.charset, PHRASE_SIZE).text);
}

static void say_result(const struct lines *lines, const struct names *names)
{
    const struct match *match = match_of(lines);

    lines_say(lines, words_result(history_of(lines), names).text);
    match_await_score(match_of(lines));
    lines_say(lines, players_standing(match));
    say_score(lines);
    lines_say(lines, text_of(TEXT_LINES_AFTER_THE_END));
    if (next_game_has_queue(lines->session))
        lines_say(lines, text_of(TEXT_LINES_OTHER_PLAYERS));
}

void lines_game_say_turn(const struct lines *lines)
{
    const struct match *match = match_of(lines);
    const struct names names = names_of(lines);
    const struct phrase clock = players_clock(match, match_turn(match));
    const bool is_low = game_clock_is_low(&match->clock, match_turn(match));

    if (match_is_over(match)) {
        say_result(lines, &names);
        return;
    }
    if (*clock.text)
        lines_say(lines, SAY(is_low ? TEXT_LINES_TIME_IS_LOW : TEXT_LINES_TIME_LEFT,
                             clock.text + strspn(clock.text, " "))
                             .text);

    const struct finding warning = match_warning(match);
    lines_say(lines, findings_sentence(history_game(history_of(lines)), &warning, &names).text);
    lines_say(lines, text_of(words_dead_draw(history_of(lines))));
    lines_say_prompt(lines, &names);
    if (match_may_swap(match))
        lines_say(lines, SAY(TEXT_LINES_SWAP_OFFER,
                             words_side_names(history_game(history_of(lines))).of[SIDE_FIRST])
                             .text);
}

void lines_game_say_players(const struct lines *lines)
{
    const struct names names = names_of(lines);

    lines_say(lines, SAY(TEXT_LINES_GAME, history_game(history_of(lines))->title,
                         names.of[SIDE_FIRST], names.of[SIDE_SECOND])
                         .text);
    fflush(lines->printer.stream); /* the score may have thousands of games to wait for */
    if (!match_is_over(match_of(lines)))
        say_score(lines);
}

/* A line cannot be changed later, so it waits to hear from the disk; the prompt is out by then. */
static void say_fate_of_save(struct lines *lines)
{
    fflush(lines->printer.stream);
    saver_flush(&lines->session->saver);

    const struct save_status status = saver_status(&lines->session->saver);
    if (status.error)
        lines_say(lines, SAY(TEXT_NOT_SAVED, faults_of_system(status.error)).text);
    else if (status.was_forked && !lines->told_of_fork)
        lines_say(lines, text_of(TEXT_FORKED));
    lines->told_of_fork = status.was_forked;
}

/* Nothing can be typed while the coach thinks, so a line waits for what comes of it. */
static struct event await_event(struct lines *lines)
{
    struct event event;

    do
        event = match_tick(match_of(lines), lines->now);
    while (event.kind == EVENT_NONE && lines_await(lines, ANSWER_COMING));
    return event;
}

void lines_game_go_on(struct lines *lines)
{
    lines->place = PLACE_GAME;
    lines->picker = picker_start(history_of(lines), false);
    if (match_awaits_computer(match_of(lines))) {
        lines_game_show(lines, await_event(lines));
        return;
    }
    lines_game_say_turn(lines);
    say_fate_of_save(lines);
}

static void say_last_move(const struct lines *lines)
{
    const struct names names = names_of(lines);
    const struct move_list list = move_list_of(&match_of(lines)->record);

    lines_say_story(lines, &list, list.length, &names);
}

void lines_game_open(struct lines *lines, const char *notice)
{
    const struct history *history = history_of(lines);
    const struct names names = names_of(lines);

    lines_game_say_players(lines);
    lines_say(lines, notice);
    if (!match_is_over(match_of(lines))) {
        lines_say(lines, players_terms(match_of(lines), &names).text);
        lines_say(lines, players_standing(match_of(lines)));
    }
    if (history_length(history) || history_is_set_up(history))
        lines_say_position(lines, history, &names);
    else
        lines_say(lines, text_of(kit_of(history_game(history))->how_to_type));
    say_last_move(lines);
    match_tick(match_of(lines), lines->now);
    match_attend(match_of(lines), ATTENTION_FULL);
    lines_game_go_on(lines);
}

static void say_tip(const struct lines *lines)
{
    const struct tip_request *request = &match_of(lines)->tip;
    const struct names names = names_of(lines);
    struct phrase text = advice_tip(history_of(lines), &request->tip, &names);

    phrase_add(&text, " ", advice_idea(&request->tip).text);
    if (request->shows_line)
        text = advice_line(history_game(history_of(lines)), &request->tip);
    lines_say(lines, text.text);
}

void lines_game_show(struct lines *lines, struct event event)
{
    const struct match *match = match_of(lines);
    const struct names names = names_of(lines);
    const struct phrase news = players_news(match, event, &names, TEXT_LINES_UNDONE);

    if (event.rings && isatty(fileno(lines->printer.stream)))
        putc('\a', lines->printer.stream);
    if (event_begins_game(event)) {
        lines_game_open(lines, news.text);
        return;
    }
    lines_say(lines, news.text);
    if (event.kind == EVENT_RESULT_STANDS) {
        lines_say(lines, players_standing(match));
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_TAKE_BACK));
    }
    if (event.kind == EVENT_MOVED ||
        (event.kind == EVENT_BRANCHED && !history_is_declared(history_of(lines))))
        say_last_move(lines);
    if (event.kind == EVENT_TIP) {
        say_tip(lines);
    } else if (event.kind == EVENT_DRAW_OFFERED) {
        lines->place = PLACE_DRAW_OFFER;
        lines_say(lines, text_of(TEXT_LINES_ANSWER));
    } else if (event_begins_turn(event) || event.kind == EVENT_DRAW_DECLINED ||
               event.kind == EVENT_NOTHING_TO_UNDO) {
        lines_game_go_on(lines);
    }
}

void lines_game_ask(struct lines *lines, enum request_kind request)
{
    lines_game_show(lines, match_ask(match_of(lines), request));
}

void lines_game_start(struct lines *lines, const struct game *game, const union position *start)
{
    const struct lineup next = match_next_lineup(match_of(lines));
    const struct text *lacking = lineup_part_missing(&next, game);

    if (lacking)
        lines_say(lines, PHRASE_FILL("{1}.", SAY(lacking, game->title).text).text);
    lines_game_show(lines, session_start_game(lines->session, game, start));
}

void lines_game_continue(struct lines *lines)
{
    struct latest_report report;

    if (session_continue(lines->session, &report))
        lines_game_open(lines,
                        *report.damaged ? faults_of_load(report.damaged, &report.error).text : "");
    else
        lines_say(lines, SAY(TEXT_REFUSED, text_of(TEXT_TYPE_CONTINUE),
                             faults_of_resume(report.system).text)
                             .text);
}

void lines_game_move(struct lines *lines, const char *text)
{
    if (match_is_over(match_of(lines))) {
        lines_say(lines, words_refused(history_of(lines), text, REFUSAL_GAME_OVER).text);
        return;
    }

    const struct pick pick = picker_submit(&lines->picker, text);
    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE)
        lines_game_show(lines, match_request(match_of(lines), (struct request){.kind = REQUEST_MOVE,
                                                                               .move = pick.move}));
    else
        lines_game_say_turn(lines);
}

void lines_game_moves(struct lines *lines)
{
    const struct move_list list = move_list_of(&match_of(lines)->record);

    lines_say_moves(lines, &list);
    lines_game_say_turn(lines);
}

void lines_game_undo(struct lines *lines)
{
    if (!picker_is_choosing(&lines->picker)) {
        lines_game_ask(lines, REQUEST_UNDO);
        return;
    }
    lines_say(lines, picker_take_back(&lines->picker).text.text);
    lines_game_say_turn(lines);
}

void lines_game_resign(struct lines *lines)
{
    struct match *match = match_of(lines);
    enum side side = match_turn(match);

    if (*lines->argument && !lines_find_side(lines, &match->record, &side))
        return;
    if (side == match->computer && !match_is_over(match))
        lines_say(lines, text_of(TEXT_LINES_COMPUTER_PLAYS_ON));
    else
        lines_game_show(lines,
                        match_request(match, (struct request){REQUEST_RESIGN, .side = side}));
}

void lines_game_seat_computer(struct lines *lines)
{
    struct match *match = match_of(lines);
    enum side side = SIDE_NONE;

    if (lines_is_word(lines->argument, TEXT_TYPE_NOBODY) ||
        lines_find_side(lines, &match->record, &side))
        lines_game_show(
            lines, match_request(match, (struct request){REQUEST_SEAT_COMPUTER, .side = side}));
}

void lines_game_comment(struct lines *lines)
{
    struct loaded_game game = {.file.is_ours = false};
    struct edit edit = {true, .news = phrase_of(text_of(TEXT_NO_MEMORY))};

    if (record_copy(&game.record, &match_of(lines)->record))
        edit = edits_comment(lines->session, &game, history_length(history_of(lines)),
                             lines->argument);
    load_free(&game);
    if (!edit.is_refused)
        say_last_move(lines);
    lines_say(lines, edit.news.text);
    lines->told_of_fork = saver_status(&lines->session->saver).was_forked;
}

void lines_game_ask_to_take_back(struct lines *lines)
{
    const bool has_result = match_has_result(match_of(lines));

    lines_say(lines, text_of(has_result ? TEXT_ASK_TAKE_BACK : TEXT_NO_RESULT_YET));
    if (has_result) {
        lines->place = PLACE_TAKING_BACK;
        lines_say(lines, text_of(TEXT_LINES_ANSWER));
    }
}

void lines_game_pause(struct lines *lines)
{
    const struct event event = match_ask(match_of(lines), REQUEST_PAUSE);

    lines_say(lines, text_of(event.kind == EVENT_NO_CLOCK ? TEXT_NO_CLOCK : TEXT_LINES_PAUSED));
}

void lines_game_tip(struct lines *lines)
{
    const struct event event = match_ask(match_of(lines), REQUEST_TIP);

    if (match_is_over(match_of(lines)))
        lines_game_say_turn(lines);
    else
        lines_game_show(lines,
                        match_of(lines)->tip.state == TIP_COMING ? await_event(lines) : event);
}
