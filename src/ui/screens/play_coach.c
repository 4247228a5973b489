/* The coach at the game screen: the computer's moves, tips, and the way to the review. */
#include "ui/screens/play.h"

enum {
    REPLY_PAUSE = 500,     /* so that the player sees their own move first */
    SHORT_OF_TIME = 20000, /* below this on its clock, the computer does not pause */
};

static void ask(struct app *app, coach_task *task, void *data)
{
    const struct history *history = match_history(&app->match);

    if (!coach_keep_at(&app->coach, history, task, data))
        app->play.notice = (struct notice){phrase_of(text_of(TEXT_COACH_FAILED)), true};
}

static milliseconds reply_time(const struct app *app)
{
    const struct game_clock *clock = &app->match.clock;
    const bool hurries =
        game_clock_is_on(clock) && clock->left[app->match.computer] < SHORT_OF_TIME;

    return app->play.turn_start + (hurries ? 0 : REPLY_PAUSE);
}

bool play_holds_computer(const struct app *app)
{
    return match_awaits_computer(&app->match) &&
           (app->play.looking_back || question_is_open(&app->question));
}

static bool may_move(const struct app *app)
{
    return match_awaits_computer(&app->match) && !play_holds_computer(app) &&
           !(game_clock_is_on(&app->match.clock) && app->match.is_paused);
}

void play_attend_coach(struct app *app)
{
    if (coach_collect(&app->coach, task_tip)) {
        picker_suggest(&app->play.picker, app->tip.move);
        app->play.notice.text = phrase_of("");
    }
    if (!may_move(app))
        return;
    if (!coach_is_at(&app->coach, task_partner_move)) {
        coach_cancel(&app->coach);
        app->partner_move = match_partner_order(&app->match);
        ask(app, task_partner_move, &app->partner_move);
    }
    if (app->now >= reply_time(app) && coach_collect(&app->coach, task_partner_move)) {
        match_play(&app->match, app->partner_move.move);
        play_start_turn(app, "");
    }
}

milliseconds play_coach_deadline(const struct app *app)
{
    return may_move(app) && app->now < reply_time(app) ? reply_time(app) : NEVER;
}

void play_ask_for_tip(struct app *app)
{
    if (!(play_mode(app) & (MODE_PICKING | MODE_CHOOSING)) || app->play.picker.has_suggestion)
        return;
    app->play.notice = (struct notice){
        phrase_of(text_of(app->settings.tips ? TEXT_TIP_COMING : TEXT_TIPS_ARE_OFF)), false};
    if (app->settings.tips)
        ask(app, task_tip, &app->tip);
}

void play_open_review(struct app *app)
{
    if (match_is_over(&app->match) && !replay_open_review(app, &app->match.record))
        app->play.notice = (struct notice){phrase_of(text_of(TEXT_COACH_FAILED)), true};
}
