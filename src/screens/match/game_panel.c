#include "screens/match/game_panel.h"

#include <string.h>

#include "board/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "screens/widgets/panel.h"

/* What each part of the panel needs. */
struct game_view {
    struct flow *flow;
    const struct board_screen *board;
    const struct match *match;
    struct names names;
    size_t ply;
    bool looks_back;
};

static void draw_players(const struct game_view *view)
{
    struct flow *flow = view->flow;
    const struct match *match = view->match;
    const struct history *history = match_history(match);
    const struct players players = {
        view->board->picker.kit,
        history_position_at(history, view->ply),
        match_is_over(match) && !view->looks_back ? history_outcome(history).winner
                                                  : history_turn_at(history, view->ply),
        players_full_names(&match->record),
        {players_clock(match, SIDE_FIRST), players_clock(match, SIDE_SECOND)},
        {game_clock_is_low(&match->clock, SIDE_FIRST),
         game_clock_is_low(&match->clock, SIDE_SECOND)}};

    panel_players(flow, &players);
    if (flow_is_roomy(flow) || !question_is_open(&view->board->screen.question))
        flow_text(flow, STYLE_QUIET,
                  players_score(match, flow->canvas->look.charset, flow->area.width).text);
    flow_gap(flow);
}

/* What the players must know of the disk and the clock, whatever else is going on. */
static void draw_warnings(const struct game_view *view)
{
    struct flow *flow = view->flow;
    const struct save_status status = saver_status(view->match->services.saver);
    const bool is_crowded = question_is_open(&view->board->screen.question) && !flow_is_roomy(flow);

    if (status.error)
        flow_text(flow, STYLE_ALERT,
                  draw_shorten(flow->canvas->look.charset,
                               SAY(TEXT_NOT_SAVED, faults_of_system(status.error)).text,
                               3 * flow->area.width / 2)
                      .text);
    else if (status.was_forked && !is_crowded)
        flow_text(flow, STYLE_QUIET, text_of(TEXT_FORKED));
    else
        flow_text(flow, STYLE_ALERT, view->board->screen.stack->remark.text);
    if (match_clock_waits(view->match))
        flow_text(flow, STYLE_HEADING, text_of(TEXT_PAUSED));
}

static void draw_tip(const struct game_view *view)
{
    const struct history *history = match_history(view->match);
    const struct tip_request *request = &view->match->tip;
    const struct names names = players_coached(view->names, view->match->computer);

    if (!request->shows_line || flow_is_roomy(view->flow))
        flow_text(view->flow, STYLE_HINT, tip_words(history, &request->tip, &names).text);
    if (request->shows_line)
        flow_text(view->flow, style_ink(COLOUR_HINT, 0), tip_line(history, &request->tip).text);
}

/* What has just happened: a notice, a tip, the piece that awaits its choice, or the last move. */
static void draw_news(const struct game_view *view)
{
    struct flow *flow = view->flow;
    const struct picker *picker = &view->board->picker;
    const struct move_list list = move_list_of(&view->match->record);

    if (*view->board->notice.text)
        board_draw_notice(view->board, flow);
    else if (view->match->tip.state == TIP_COMING && !view->looks_back)
        flow_text(flow, STYLE_HEADING, text_of(TEXT_TIP_COMING));
    else if (view->match->tip.state == TIP_READY && !view->looks_back)
        draw_tip(view);
    else if (picker_is_choosing(picker))
        panel_preview(flow, picker, (game_move)game_move_cell(picker->selection.choices[0]),
                      &view->names);
    else if (view->ply > 0)
        flow_text(flow, STYLE_PLAIN, notes_story(&list, view->ply, &view->names).text);
    else if (view->looks_back)
        flow_text(flow, STYLE_PLAIN, text_of(TEXT_EMPTY_BOARD));
}

static void draw_turn(const struct game_view *view)
{
    struct flow *flow = view->flow;
    const struct match *match = view->match;
    const struct picker *picker = &view->board->picker;
    const char *notice = view->board->notice.text;
    const struct finding danger = match_warning_of(match, picker->selection.cursor);
    const struct phrase terms = players_terms(match, &view->names);
    const bool has_tip = match->tip.state == TIP_READY;

    if (!has_tip && !picker_is_choosing(picker))
        flow_text(flow, STYLE_IDEA,
                  players_warning(match, match_warning(match), &view->names).text);
    flow_text(flow, STYLE_HEADING, text_of(words_dead_draw(match_history(match))));
    panel_prompt(flow, picker, &view->names);
    if (match_may_swap(match))
        flow_text(flow, STYLE_HEADING,
                  SAY(TEXT_SWAP_OFFER, text_of(picker->kit->sides[SIDE_FIRST])).text);
    else if (view->ply < 2 && (!*notice || !strstr(terms.text, notice)))
        flow_aside(flow, STYLE_PLAIN, terms.text);
    if (danger.fact)
        flow_aside(flow, style_ink(COLOUR_ALERT, 0),
                   players_warning(match, danger, &view->names).text);
    else if (!panel_selection(flow, picker, &view->names) && view->ply < 2)
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_HOW_TO_SELECT));
    if (has_tip && !match->tip.shows_line && match->tip.tip.line.length > 1)
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_TIP_AGAIN));
    flow_aside(flow, STYLE_PLAIN, players_standing(match));
    if (match->is_behind_result)
        panel_key(flow, 'm', TEXT_HOW_TO_TAKE_BACK);
}

static void draw_result(const struct game_view *view)
{
    struct flow *flow = view->flow;

    flow_gap(flow);
    flow_text(flow, STYLE_HEADING, words_result(match_history(view->match), &view->names).text);
    flow_aside(flow, STYLE_PLAIN, players_standing(view->match));
    flow_aside(flow, STYLE_IDEA, players_progress(view->match).text);
    if (next_game_can_be_harder(view->board->screen.session))
        panel_key(flow, 'l', TEXT_DOES_HARDER);
    panel_key(flow, 'n', TEXT_WORD_REMATCH);
    if (next_game_has_queue(view->board->screen.session))
        panel_key(flow, 'w', TEXT_DOES_STAY);
    if (view->board->picker.kit->tutor)
        panel_key(flow, 'v', TEXT_DOES_REVIEW);
    panel_key(flow, 'm', TEXT_OTHER_PLAYERS);
}

static void draw_messages(const struct game_view *view)
{
    draw_news(view);
    if (view->looks_back) {
        flow_text(view->flow, STYLE_HEADING, text_of(TEXT_LOOKING_BACK));
    } else if (match_is_over(view->match)) {
        draw_result(view);
    } else if (match_awaits_computer(view->match)) {
        flow_text(view->flow, STYLE_STRONG,
                  SAY(TEXT_THINKING, view->names.of[view->match->computer]).text);
        flow_aside(view->flow, STYLE_PLAIN, players_standing(view->match));
    } else {
        draw_turn(view);
    }
}

void game_panel_draw(struct flow *flow, const struct board_screen *board, size_t ply)
{
    const struct match *match = &board->screen.session->match;
    const struct move_list list = move_list_of(&match->record);
    const struct game_view view = {flow,  board,
                                   match, players_names(&match->record, flow->canvas->look.charset),
                                   ply,   ply < list.length};

    panel_game_title(flow, list.history, ply);
    draw_players(&view);
    draw_warnings(&view);
    if (question_is_open(&board->screen.question)) {
        question_draw(&board->screen.question, flow);
    } else {
        draw_messages(&view);
        panel_comments(flow, &list, ply);
    }
    panel_moves(flow, &list, ply);
}
