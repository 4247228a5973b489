/* The game screen's picture. */
#include "ui/screens/play.h"

#include "ui/text/faults.h"
#include "ui/views/advice.h"
#include "ui/views/players.h"
#include "ui/views/words.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/panel.h"

static void draw_players(struct flow *flow, const struct app *app, const struct scene *scene,
                         const struct names *names)
{
    const struct history *history = match_history(&app->match);
    const struct game *game = history_game(history);
    const enum side lit =
        play_mode(app) == MODE_OVER ? history_outcome(history).winner : game->turn(scene->position);

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        panel_player(flow, view_of(game), scene->position, side, side == lit, names->of[side],
                     players_clock(&app->match, side).text);
    flow_text(flow, STYLE_QUIET,
              players_score(&app->match, flow->canvas->look.charset, flow->area.width).text);
    flow_gap(flow);
}

/* What the players must know of the disk and the clock, whatever else is going on. */
static void draw_warnings(struct flow *flow, const struct app *app)
{
    const struct match *match = &app->match;
    const struct save_status status = saver_status(match->saver);

    if (status.error)
        flow_text(flow, STYLE_ALERT,
                  draw_shorten(flow->canvas->look.charset,
                               SAY(TEXT_NOT_SAVED, faults_of_system(status.error)).text,
                               3 * flow->area.width / 2)
                      .text);
    else if (status.was_forked)
        flow_text(flow, STYLE_QUIET, text_of(TEXT_FORKED));
    else
        flow_text(flow, STYLE_ALERT, app->remark.text);
    if (match->is_paused && game_clock_is_on(&match->clock) && !match_is_over(match))
        flow_text(flow, STYLE_HEADING, text_of(TEXT_PAUSED));
}

/* What has just happened: a notice, the placement that awaits its choice, or the last move. */
static void draw_news(struct flow *flow, const struct app *app, const struct scene *scene,
                      const struct names *names)
{
    const struct history *history = match_history(&app->match);
    const struct notice *notice = &app->play.notice;
    const size_t ply = history_length(history) - app->play.looking_back;

    if (*notice->text.text)
        flow_text(flow, notice->is_alert ? STYLE_ALERT : STYLE_HEADING, notice->text.text);
    else if (app->play.picker.has_suggestion)
        flow_text(flow, style_ink(COLOUR_HINT, EMPHASIS_BOLD),
                  advice_tip(history, &app->tip, names).text);
    else if (play_mode(app) == MODE_CHOOSING)
        panel_preview(flow, history, (game_move)game_move_cell(scene->selection.choices[0]), names);
    else if (ply > 0)
        flow_text(flow, STYLE_PLAIN, words_last_move(history, ply, names).text);
    else if (app->play.looking_back)
        flow_text(flow, STYLE_PLAIN, text_of(TEXT_EMPTY_BOARD));
}

static void draw_turn(struct flow *flow, const struct app *app, const struct scene *scene,
                      const struct names *names)
{
    const struct history *history = match_history(&app->match);

    panel_prompt(flow, view_of(history_game(history)), scene, names);
    if (panel_selection(flow, history, scene, names))
        return;
    if (play_mode(app) == MODE_CHOOSING)
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_HOW_TO_TAKE));
    else if (history_length(history) < 2)
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_HOW_TO_SELECT));
}

static void draw_messages(struct flow *flow, const struct app *app, const struct scene *scene,
                          const struct names *names)
{
    draw_news(flow, app, scene, names);
    switch (play_mode(app)) {
    case MODE_LOOKING: flow_text(flow, STYLE_HEADING, text_of(TEXT_LOOKING_BACK)); break;
    case MODE_WAITING:
        flow_text(flow, STYLE_STRONG, SAY(TEXT_THINKING, names->of[app->match.computer]).text);
        break;
    case MODE_OVER:
        flow_gap(flow);
        flow_text(flow, STYLE_HEADING, words_result(match_history(&app->match), names).text);
        flow_text(flow, STYLE_QUIET, text_of(TEXT_AFTER_THE_END));
        break;
    default: draw_turn(flow, app, scene, names);
    }
}

void play_draw(const struct app *app, struct canvas *canvas)
{
    const struct history *history = match_history(&app->match);
    const size_t ply = history_length(history) - app->play.looking_back;
    const struct names names = play_names(app);
    struct scene scene =
        app->play.looking_back ? scene_at(history, ply) : picker_scene(&app->play.picker, history);

    app_pulse(app, &scene);
    struct flow flow = layout_draw_board(canvas, view_of(history_game(history)), &scene);
    panel_game_title(&flow, history, ply);
    draw_players(&flow, app, &scene, &names);
    draw_warnings(&flow, app);
    if (question_is_open(&app->question))
        question_draw(&app->question, &flow);
    else
        draw_messages(&flow, app, &scene, &names);
    panel_moves(&flow, history, ply);
}
