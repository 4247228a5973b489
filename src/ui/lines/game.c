/* A game, in line mode. */
#include "ui/lines/parts.h"

#include <string.h>

#include "match/latest.h"
#include "ui/text/faults.h"
#include "ui/views/players.h"
#include "ui/views/words.h"

static const struct history *history_of(const struct lines *lines)
{
    return match_history(&lines->app->match);
}

static struct names names_of(const struct lines *lines)
{
    return players_full_names(&lines->app->match.record);
}

static void say_score(const struct lines *lines)
{
    lines_say(lines,
              players_score(&lines->app->match, lines->app->canvas.look.charset, PHRASE_SIZE).text);
}

void lines_game_say_turn(const struct lines *lines)
{
    const struct match *match = &lines->app->match;
    const struct names names = names_of(lines);
    const struct phrase clock = players_clock(match, match_turn(&lines->app->match));

    if (match_is_over(match)) {
        lines_say(lines, words_result(history_of(lines), &names).text);
        say_score(lines);
        lines_say(lines, text_of(TEXT_LINES_AFTER_THE_END));
        return;
    }
    if (*clock.text)
        lines_say(lines, SAY(TEXT_LINES_TIME_LEFT, clock.text + strspn(clock.text, " ")).text);
    lines_say_prompt(lines, history_of(lines), &names);
}

/* A line cannot be changed later, so it waits to hear from the disk; the prompt is out by then. */
static void say_change(struct lines *lines, const char *news)
{
    lines->picker = picker_start(false);
    lines->place = PLACE_GAME;
    lines_say(lines, news);
    if (match_awaits_computer(&lines->app->match))
        lines_coach_reply(lines);
    lines_game_say_turn(lines);
    fflush(lines->out);
    saver_flush(&lines->app->saver);

    const struct save_status status = saver_status(&lines->app->saver);
    if (status.error)
        lines_say(lines, SAY(TEXT_NOT_SAVED, faults_of_system(status.error)).text);
    else if (status.was_forked && !lines->told_of_fork)
        lines_say(lines, text_of(TEXT_FORKED));
    lines->told_of_fork = status.was_forked;
}

static void say_heading(const struct lines *lines, const struct record *record)
{
    const struct names names = players_full_names(record);

    lines_say(lines, SAY(TEXT_LINES_GAME, history_game(&record->history)->title,
                         names.of[SIDE_FIRST], names.of[SIDE_SECOND])
                         .text);
}

void lines_game_open(struct lines *lines, const char *notice)
{
    const struct history *history = history_of(lines);
    const struct names names = names_of(lines);

    say_heading(lines, &lines->app->match.record);
    lines_say(lines, notice);
    if (history_length(history))
        lines_say_position(lines, history, &names);
    else
        lines_say(lines, text_of(view_of(history_game(history))->how_to_type));
    say_change(lines, words_last_move(history, history_length(history), &names).text);
}

static void start(struct lines *lines, const struct game *game)
{
    struct app *app = lines->app;
    const bool swapped = match_start(&app->match, game, &app->settings);

    lines_game_open(lines,
                    swapped ? players_swapped(&app->match, app->canvas.look.charset).text : "");
}

void lines_game_start(struct lines *lines, const struct game *game)
{
    match_seat(&lines->app->match, lines->app->computer, lines->app->settings.level);
    start(lines, game);
}

void lines_game_new(struct lines *lines)
{
    start(lines, history_game(history_of(lines)));
}

void lines_game_continue(struct lines *lines)
{
    struct loaded_game loaded;
    struct latest_report report;

    if (match_is_under_way(&lines->app->match)) {
        lines_game_open(lines, "");
    } else if (latest_unfinished(&loaded, &report)) {
        match_resume(&lines->app->match, &loaded);
        lines_game_open(lines,
                        *report.damaged ? faults_of_load(report.damaged, &report.error).text : "");
    } else {
        lines_say(
            lines,
            SAY(TEXT_REFUSED, text_of(TEXT_TYPE_CONTINUE), text_of(TEXT_NOTHING_TO_RESUME)).text);
    }
}

void lines_game_move(struct lines *lines, const char *text)
{
    const struct history *history = history_of(lines);
    const struct names names = names_of(lines);

    if (match_is_over(&lines->app->match)) {
        lines_say(lines, words_refused(history, text, REFUSAL_GAME_OVER).text);
        return;
    }

    const struct pick pick = picker_text(&lines->picker, history, text);
    const enum refusal refusal =
        pick.kind == PICK_MOVE ? match_play(&lines->app->match, pick.move) : REFUSAL_NONE;
    if (pick.kind == PICK_MOVE && refusal == REFUSAL_NONE) {
        say_change(lines, words_last_move(history, history_length(history), &names).text);
        return;
    }
    lines_say(lines, refusal == REFUSAL_NONE ? pick.text.text
                                             : words_refused(history, text, refusal).text);
    lines_game_say_turn(lines);
}

void lines_game_moves(struct lines *lines)
{
    const struct history *history = history_of(lines);

    for (size_t ply = 0; ply < history_length(history); ply += 2) {
        struct phrase row = PHRASE_FILL("{1}.", phrase_number(ply / 2 + 1).text);

        for (size_t at = ply; at < ply + 2 && at < history_length(history); at++)
            phrase_add(&row, " ",
                       words_move(history_game(history), history_move(history, at)).text);
        lines_say(lines, row.text);
    }
    lines_game_say_turn(lines);
}

void lines_game_undo(struct lines *lines)
{
    const struct names names = names_of(lines);
    const struct phrase done = words_undo(history_of(lines), match_undo_ply(&lines->app->match),
                                          TEXT_LINES_UNDONE, &names);

    if (lines_take_back(lines, history_of(lines)))
        lines_game_say_turn(lines);
    else
        say_change(lines,
                   match_undo(&lines->app->match) ? done.text : text_of(TEXT_NOTHING_TO_UNDO));
}

void lines_game_redo(struct lines *lines)
{
    const struct names names = names_of(lines);
    const size_t ply = history_length(history_of(lines));

    if (match_redo(&lines->app->match))
        say_change(lines, words_undo(history_of(lines), ply, TEXT_REDONE, &names).text);
    else
        lines_say(lines, text_of(TEXT_NOTHING_TO_REDO));
}

void lines_game_resign(struct lines *lines)
{
    match_declare(
        &lines->app->match,
        (struct outcome){ENDING_RESIGNATION, side_opponent(match_turn(&lines->app->match))});
    say_change(lines, "");
}

void lines_game_offer_draw(struct lines *lines)
{
    const struct names names = names_of(lines);

    if (match_is_over(&lines->app->match)) {
        lines_game_say_turn(lines);
        return;
    }
    if (lines->app->match.computer != SIDE_NONE) {
        lines_game_decline_draw(lines);
        return;
    }
    lines->place = PLACE_DRAW_OFFER;
    lines_say(lines, SAY(TEXT_ASK_DRAW, names.of[match_turn(&lines->app->match)],
                         names.of[side_opponent(match_turn(&lines->app->match))])
                         .text);
    lines_say(lines, text_of(TEXT_LINES_ANSWER_DRAW));
}

void lines_game_accept_draw(struct lines *lines)
{
    match_declare(&lines->app->match, (struct outcome){ENDING_AGREEMENT, SIDE_NONE});
    say_change(lines, "");
}

void lines_game_decline_draw(struct lines *lines)
{
    say_change(lines, text_of(lines->app->match.computer == SIDE_NONE ? TEXT_DECLINED
                                                                      : TEXT_COMPUTER_DECLINES));
}

void lines_replay(const struct lines *lines)
{
    const struct record *record = &lines->app->replay.record;
    const struct names names = players_full_names(record);

    say_heading(lines, record);
    for (size_t ply = 1; ply <= history_length(&record->history); ply++)
        lines_say(lines, words_last_move(&record->history, ply, &names).text);
    lines_say_position(lines, &record->history, &names);
    lines_say(lines, words_result(&record->history, &names).text);
}
