/* The game screen's keys. */
#include "ui/screens/play.h"

#include "base/utf8.h"
#include "ui/views/players.h"
#include "ui/views/words.h"

static const struct history *history_of(const struct app *app)
{
    return match_history(&app->match);
}

static const struct view *view_in_play(const struct app *app)
{
    return view_of(history_game(history_of(app)));
}

unsigned play_mode(const struct app *app)
{
    if (app->play.looking_back)
        return MODE_LOOKING;
    if (match_is_over(&app->match))
        return MODE_OVER;
    if (match_awaits_computer(&app->match))
        return MODE_WAITING;
    return picker_is_choosing(&app->play.picker) ? MODE_CHOOSING : MODE_PICKING;
}

struct names play_names(const struct app *app)
{
    return players_names(&app->match.record, app->canvas.look.charset);
}

void play_start_turn(struct app *app, const char *notice)
{
    app->play = (struct play_state){.picker = picker_start(app->numpad),
                                    .notice.text = phrase_of(notice),
                                    .turn_start = app->now};
    coach_cancel(&app->coach);
    app->pulse_start = app->now;
}

void play_start(struct app *app, const struct game *game)
{
    const bool swapped = match_start(&app->match, game, &app->settings);

    play_start_turn(app,
                    swapped ? players_swapped(&app->match, app->canvas.look.charset).text : "");
}

void play_run_out_of_time(struct app *app)
{
    app->question = (struct question){.selected = 0};
    play_start_turn(app, "");
}

static void alert(struct app *app, const char *text)
{
    app->play.notice = (struct notice){phrase_of(text), true};
}

static void take_pick(struct app *app, const struct pick *pick)
{
    app->play.notice = (struct notice){pick->text, pick->kind != PICK_TAKEN_BACK};
    if (pick->kind != PICK_MOVE)
        return;

    const enum refusal refusal = match_play(&app->match, pick->move);
    if (refusal == REFUSAL_NONE)
        play_start_turn(app, "");
    else
        alert(app, words_refused(history_of(app),
                                 words_move(view_in_play(app)->game, pick->move).text, refusal)
                       .text);
}

static void pass_to_picker(struct app *app, uint32_t key)
{
    const struct pick pick = picker_key(&app->play.picker, history_of(app), key);
    char name[UTF8_MOST_BYTES + 1] = "";
    if (pick.kind != PICK_IGNORED)
        take_pick(app, &pick);
    else if (!utf8_is_control(key) && utf8_append(name, sizeof name, key))
        alert(app, SAY(TEXT_UNKNOWN_KEY, name).text);
}

static void look_back(struct app *app)
{
    const size_t further = app->play.looking_back + 1;

    if (further > history_length(history_of(app)))
        return;
    play_start_turn(app, "");
    app->play.looking_back = further;
}

static void look_forward(struct app *app)
{
    app->play.looking_back -= app->play.looking_back > 0;
}

static void on_key(struct app *app, uint32_t key)
{
    if (play_mode(app) == MODE_LOOKING && (key == PRESS_ESCAPE || keymap_is_enter(key)))
        play_start_turn(app, "");
    else if (play_mode(app) & (MODE_LOOKING | MODE_OVER) && key == PRESS_LEFT)
        look_back(app);
    else if (play_mode(app) == MODE_LOOKING && key == PRESS_RIGHT)
        look_forward(app);
    else if (play_mode(app) & (MODE_PICKING | MODE_CHOOSING))
        pass_to_picker(app, key);
}

static void on_click(struct app *app, struct target target)
{
    if (target.kind == TARGET_CELL && play_mode(app) & (MODE_PICKING | MODE_CHOOSING)) {
        const struct pick pick = picker_click(&app->play.picker, history_of(app), target.value);
        take_pick(app, &pick);
    }
}

static void undo(struct app *app)
{
    const struct names names = play_names(app);
    const struct phrase done =
        words_undo(history_of(app), match_undo_ply(&app->match), TEXT_UNDONE, &names);

    if (play_mode(app) == MODE_CHOOSING)
        on_key(app, PRESS_ESCAPE);
    else
        play_start_turn(app, match_undo(&app->match) ? done.text : text_of(TEXT_NOTHING_TO_UNDO));
}

static void redo(struct app *app)
{
    const struct names names = play_names(app);
    const size_t ply = history_length(history_of(app));

    if (match_redo(&app->match))
        play_start_turn(app, words_undo(history_of(app), ply, TEXT_REDONE, &names).text);
    else
        alert(app, text_of(TEXT_NOTHING_TO_REDO));
}

static void pause_or_go_on(struct app *app)
{
    if (!game_clock_is_on(&app->match.clock))
        alert(app, text_of(TEXT_NO_CLOCK));
    app->match.is_paused = !app->play.was_paused;
}

static void open_help(struct app *app)
{
    help_open(app, view_in_play(app));
}

static void list_keys(const struct app *app, struct keymap *map)
{
    const uint8_t if_tips = app->settings.tips ? MODE_PICKING : 0;
    const uint8_t if_clock = game_clock_is_on(&app->match.clock) ? MODE_PICKING : 0;
    const struct binding keys[] = {
        {'t', play_ask_for_tip, if_tips, TEXT_WORD_TIP, TEXT_DOES_TIP, TEXT_NONE},
        {'u', undo, MODE_PICKING | MODE_OVER | MODE_WAITING, TEXT_WORD_UNDO, TEXT_DOES_UNDO,
         TEXT_NONE},
        {'r', redo, 0, TEXT_NONE, TEXT_DOES_REDO, TEXT_NONE},
        {',', look_back, MODE_LOOKING | MODE_OVER, TEXT_WORD_EARLIER, TEXT_DOES_LOOK_BACK,
         TEXT_NONE},
        {'.', look_forward, MODE_LOOKING, TEXT_WORD_LATER, TEXT_DOES_LOOK_FORWARD, TEXT_NONE},
        {PRESS_ESCAPE, NULL, MODE_LOOKING, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {'p', pause_or_go_on, if_clock, TEXT_WORD_PAUSE, TEXT_DOES_PAUSE, TEXT_NONE},
        {'m', play_open_menu, MODE_PICKING | MODE_WAITING, TEXT_WORD_MENU, TEXT_DOES_MENU,
         TEXT_NONE},
        {'v', play_open_review, MODE_OVER, TEXT_WORD_REVIEW, TEXT_DOES_REVIEW, TEXT_NONE},
        {'n', play_ask_to_start_again, MODE_OVER, TEXT_WORD_REMATCH, TEXT_DOES_NEW, TEXT_NONE},
        {'?', open_help, IN_EVERY_MODE, TEXT_WORD_HELP, TEXT_DOES_HELP, TEXT_NONE},
        {'q', play_ask_to_leave, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    map->mode = play_mode(app);
    picker_keys(view_in_play(app), map);
    KEYMAP_ADD(map, keys);
}

static milliseconds deadline(const struct app *app)
{
    const milliseconds frame = play_mode(app) & (MODE_PICKING | MODE_WAITING)
                                   ? app_pulse_deadline(app, view_in_play(app))
                                   : NEVER;

    return earlier_of(earlier_of(frame, match_deadline(&app->match)), play_coach_deadline(app));
}

static const struct screen screen = {.id = SCREEN_PLAY,
                                     .keys = list_keys,
                                     .key = on_key,
                                     .click = on_click,
                                     .tick = play_attend_coach,
                                     .deadline = deadline,
                                     .draw = play_draw};

bool play_is_open(const struct app *app)
{
    return app_has_screen(app, &screen);
}

bool play_is_on_show(const struct app *app)
{
    return app_is_running(app) && app_screen(app) == &screen;
}

void play_open_new(struct app *app, const struct game *game)
{
    match_seat(&app->match, app->computer, app->settings.level);
    play_start(app, game);
    app_push(app, &screen);
}

void play_open(struct app *app, const char *notice)
{
    play_start_turn(app, notice);
    if (!play_is_on_show(app))
        app_push(app, &screen);
}
