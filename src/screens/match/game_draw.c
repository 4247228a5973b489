/* The game screen's picture. */
#include "screens/match/game.h"

#include <string.h>

#include "board/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

static void draw_players(struct flow *flow, const struct game_screen *game, size_t ply)
{
    const struct match *match = game->match;
    const struct history *history = match_history(match);
    const struct players players = {
        game->turn.picker.kit,
        history_position_at(history, ply),
        game_mode(game) == MODE_OVER ? history_outcome(history).winner
                                     : history_turn_at(history, ply),
        players_full_names(&match->record),
        {players_clock(match, SIDE_FIRST), players_clock(match, SIDE_SECOND)},
        {game_clock_is_low(&match->clock, SIDE_FIRST),
         game_clock_is_low(&match->clock, SIDE_SECOND)}};

    panel_players(flow, &players);
    if (flow_is_roomy(flow) || !question_is_open(&game->screen.question))
        flow_text(flow, STYLE_QUIET,
                  players_score(match, flow->canvas->look.charset, flow->area.width).text);
    flow_gap(flow);
}

/* What the players must know of the disk and the clock, whatever else is going on. */
static void draw_warnings(struct flow *flow, const struct game_screen *game)
{
    const struct match *match = game->match;
    const struct save_status status = saver_status(match->services.saver);

    if (status.error)
        flow_text(flow, STYLE_ALERT,
                  draw_shorten(flow->canvas->look.charset,
                               SAY(TEXT_NOT_SAVED, faults_of_system(status.error)).text,
                               3 * flow->area.width / 2)
                      .text);
    else if (status.was_forked)
        flow_text(flow, STYLE_QUIET, text_of(TEXT_FORKED));
    else
        flow_text(flow, STYLE_ALERT, game->screen.stack->remark.text);
    if (match_clock_waits(match))
        flow_text(flow, STYLE_HEADING, text_of(TEXT_PAUSED));
}

/* What has just happened: a notice, a tip, the piece that awaits its choice, or the last move. */
static void draw_news(struct flow *flow, const struct game_screen *game, const struct names *names)
{
    const struct picker *picker = &game->turn.picker;
    const struct move_list list = move_list_of(&game->match->record);
    const struct tip_request *request = &game->match->tip;
    const size_t ply = game_ply(game);

    if (*game->notice.text)
        flow_text(flow, game->is_alert ? STYLE_ALERT : STYLE_HEADING, game->notice.text);
    else if (request->state == TIP_COMING && !game->looking_back)
        flow_text(flow, STYLE_HEADING, text_of(TEXT_TIP_COMING));
    else if (request->state == TIP_READY && !game->looking_back)
        game_coach_draw_tip(flow, game, names);
    else if (picker_is_choosing(picker))
        panel_preview(flow, picker, (game_move)game_move_cell(picker->selection.choices[0]), names);
    else if (ply > 0)
        flow_text(flow, STYLE_PLAIN, notes_story(&list, ply, names).text);
    else if (game->looking_back)
        flow_text(flow, STYLE_PLAIN, text_of(TEXT_EMPTY_BOARD));
}

/* The notice may just have said one of them. */
static void draw_terms(struct flow *flow, const struct game_screen *game, const struct names *names)
{
    const struct phrase terms = players_terms(game->match, names);

    if (!*game->notice.text || !strstr(terms.text, game->notice.text))
        flow_aside(flow, STYLE_PLAIN, terms.text);
}

static void draw_turn(struct flow *flow, const struct game_screen *game, const struct names *names)
{
    const struct history *history = match_history(game->match);
    const bool is_early = history_length(history) < 2;

    game_coach_draw_warning(flow, game, names);
    flow_text(flow, STYLE_HEADING, text_of(words_dead_draw(history)));
    panel_prompt(flow, &game->turn.picker, names);
    if (match_may_swap(game->match))
        flow_text(
            flow, STYLE_HEADING,
            SAY(TEXT_SWAP_OFFER, words_side_names(history_game(history)).of[SIDE_FIRST]).text);
    else if (is_early)
        draw_terms(flow, game, names);
    if (!panel_selection(flow, &game->turn.picker, names) && is_early)
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_HOW_TO_SELECT));
    game_coach_draw_asides(flow, game);
}

static void draw_result(struct flow *flow, const struct game_screen *game,
                        const struct names *names)
{
    flow_gap(flow);
    flow_text(flow, STYLE_HEADING, words_result(match_history(game->match), names).text);
    if (!match_counts(game->match) && !match_is_blank(game->match))
        flow_aside(flow, STYLE_PLAIN, text_of(TEXT_NOT_COUNTED));
    panel_key(flow, 'n', TEXT_WORD_REMATCH);
    if (session_winner_can_stay(game->screen.session))
        panel_key(flow, 'w', TEXT_DOES_STAY);
    panel_key(flow, 'v', TEXT_DOES_REVIEW);
    panel_key(flow, 'm', TEXT_OTHER_PLAYERS);
}

static void draw_messages(struct flow *flow, const struct game_screen *game,
                          const struct names *names)
{
    draw_news(flow, game, names);
    switch (game_mode(game)) {
    case MODE_LOOKING: flow_text(flow, STYLE_HEADING, text_of(TEXT_LOOKING_BACK)); break;
    case MODE_WAITING:
        flow_text(flow, STYLE_STRONG, SAY(TEXT_THINKING, names->of[game->match->computer]).text);
        break;
    case MODE_OVER: draw_result(flow, game, names); break;
    default: draw_turn(flow, game, names);
    }
}

void game_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct game_screen *game = (const struct game_screen *)screen;
    const struct history *history = match_history(game->match);
    const size_t ply = game_ply(game);
    const struct names names = game_names(game);
    const struct move_list list = move_list_of(&game->match->record);
    const struct board *board = &game->turn.picker.kit->board;
    struct scene scene =
        game->looking_back ? scene_at(history, ply) : turn_scene(&game->turn, screen, board);

    game_coach_mark(game, &scene);

    struct flow flow = layout_draw_board(canvas, board, &scene);
    panel_game_title(&flow, history, ply);
    draw_players(&flow, game, ply);
    draw_warnings(&flow, game);
    if (question_is_open(&screen->question)) {
        question_draw(&screen->question, &flow);
    } else {
        draw_messages(&flow, game, &names);
        panel_comments(&flow, &list, ply);
    }
    panel_moves(&flow, &list, ply);
}
