/* What the game screen asks before it does something final, and its menu. */
#include "ui/screens/play.h"

#define KEEP_PLAYING                                                                               \
    {                                                                                              \
        TEXT_KEEP_PLAYING, NULL, 0                                                                 \
    }

static void start_again(struct app *app)
{
    play_start(app, history_game(match_history(&app->match)));
}

/* A question that promises "it is saved" must be right about it. */
static struct phrase asking(const struct app *app, enum text text)
{
    return SAY(
        text, text_of(saver_status(app->match.saver).error ? TEXT_WILL_BE_PRINTED : TEXT_IS_SAVED));
}

void play_ask_to_start_again(struct app *app)
{
    if (match_is_under_way(&app->match))
        app->question =
            (struct question){.text = asking(app, TEXT_ASK_NEW),
                              .buttons = {KEEP_PLAYING, {TEXT_NEW_GAME, start_again, 'n'}}};
    else
        start_again(app);
}

void play_ask_to_leave(struct app *app)
{
    if (match_is_under_way(&app->match))
        app->question = (struct question){.text = asking(app, TEXT_ASK_LEAVE),
                                          .buttons = {KEEP_PLAYING, {TEXT_LEAVE, app_pop, 'q'}}};
    else
        app_pop(app);
}

static void end_with(struct app *app, enum ending ending, enum side winner)
{
    match_declare(&app->match, (struct outcome){ending, winner});
    play_start_turn(app, "");
}

static void accept_draw(struct app *app)
{
    end_with(app, ENDING_AGREEMENT, SIDE_NONE);
}

static void decline_draw(struct app *app)
{
    app->play.notice = (struct notice){
        phrase_of(
            text_of(app->match.computer == SIDE_NONE ? TEXT_DECLINED : TEXT_COMPUTER_DECLINES)),
        false};
}

static void offer_draw(struct app *app)
{
    const struct names names = play_names(app);

    if (app->match.computer != SIDE_NONE) { /* it is there to be practised on, so it plays on */
        decline_draw(app);
        return;
    }
    app->question = (struct question){
        .text = SAY(TEXT_ASK_DRAW, names.of[match_turn(&app->match)],
                    names.of[side_opponent(match_turn(&app->match))]),
        .buttons = {{TEXT_DECLINE, decline_draw, 0}, {TEXT_ACCEPT, accept_draw, 0}}};
}

static void first_resigns(struct app *app)
{
    end_with(app, ENDING_RESIGNATION, SIDE_SECOND);
}

static void second_resigns(struct app *app)
{
    end_with(app, ENDING_RESIGNATION, SIDE_FIRST);
}

/* Either player may resign at any time. The one to move is the likelier, and comes first. */
static void ask_who_resigns(struct app *app)
{
    const struct button players[] = {{TEXT_FIRST_PLAYER, first_resigns, 0},
                                     {TEXT_SECOND_PLAYER, second_resigns, 0}};

    app->question = (struct question){.text = phrase_of(text_of(TEXT_ASK_RESIGN)),
                                      .buttons = {KEEP_PLAYING, players[match_turn(&app->match)],
                                                  players[side_opponent(match_turn(&app->match))]},
                                      .names = play_names(app)};
    if (app->match.computer != SIDE_NONE) {
        app->question.buttons[1] = players[side_opponent(app->match.computer)];
        app->question.buttons[2].label = TEXT_NONE;
    }
}

static void open_settings(struct app *app)
{
    settings_open(app, SETTING_LANGUAGE, false);
}

void play_open_menu(struct app *app)
{
    if (match_is_over(&app->match))
        open_settings(app);
    else
        app->question = (struct question){.text = phrase_of(text_of(TEXT_GAME_MENU)),
                                          .buttons = {KEEP_PLAYING,
                                                      {TEXT_OFFER_DRAW, offer_draw, 0},
                                                      {TEXT_RESIGN, ask_who_resigns, 0},
                                                      {TEXT_SETTINGS, open_settings, 0}}};
}
