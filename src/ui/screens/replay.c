/* Steps through a game that is not being played. */
#include "ui/app.h"
#include "ui/views/players.h"
#include "ui/views/words.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/panel.h"

enum {
    MOVE_TIME = 900,
    MODE_STILL = 1,
    MODE_RUNNING = 2,
};

static const struct history *history_of(const struct app *app)
{
    return &app->replay.record.history;
}

static bool is_at_end(const struct app *app)
{
    return app->replay.ply == history_length(history_of(app));
}

static void go_to(struct app *app, size_t ply)
{
    app->replay.ply = ply;
    app->replay.next_move = NEVER;
    app->replay.is_refused = false;
}

static void run_or_stop(struct app *app)
{
    const bool was_running = app->replay.next_move != NEVER;

    go_to(app, is_at_end(app) ? 0 : app->replay.ply);
    if (!was_running && !is_at_end(app))
        app->replay.next_move = app->now + MOVE_TIME / 3;
}

static void on_tick(struct app *app)
{
    if (app->now < app->replay.next_move)
        return;
    app->replay.ply++;
    app->replay.next_move = is_at_end(app) ? NEVER : app->now + MOVE_TIME;
}

static milliseconds deadline(const struct app *app)
{
    return app->replay.next_move;
}

static void play_from_here(struct app *app)
{
    go_to(app, app->replay.ply);
    app->replay.is_refused =
        !match_start_from(&app->match, &app->replay.record, app->replay.ply, &app->settings);
    if (app->replay.is_refused)
        return;
    app_pop(app);
    play_open(app, "");
}

static void on_key(struct app *app, uint32_t key)
{
    const struct point direction = keymap_direction(key, true);
    const size_t ply = app->replay.ply;

    if (direction.y)
        go_to(app, direction.y < 0 ? 0 : history_length(history_of(app)));
    else if (direction.x < 0 || key == ',')
        go_to(app, ply - (ply > 0));
    else if (direction.x > 0 || key == '.' || key == PRESS_ENTER)
        go_to(app, ply + !is_at_end(app));
}

static void open_help(struct app *app)
{
    go_to(app, app->replay.ply);
    help_open(app, view_of(history_game(history_of(app))));
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {PRESS_DOWN, NULL, IN_EVERY_MODE, TEXT_WORD_ENDS, TEXT_DOES_ENDS, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, NULL, IN_EVERY_MODE, TEXT_WORD_STEP, TEXT_DOES_STEP, TEXT_CAP_LEFT_RIGHT},
        {' ', run_or_stop, MODE_STILL, TEXT_WORD_RUN, TEXT_DOES_RUN, TEXT_CAP_SPACE},
        {' ', run_or_stop, MODE_RUNNING, TEXT_WORD_STOP, TEXT_NONE, TEXT_CAP_SPACE},
        {'n', play_from_here, IN_EVERY_MODE, TEXT_WORD_FROM_HERE, TEXT_DOES_FROM_HERE, TEXT_NONE},
        {'?', open_help, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        {.key = PRESS_ESCAPE, .run = app_pop},
    };

    map->mode = app->replay.next_move == NEVER ? MODE_STILL : MODE_RUNNING;
    KEYMAP_ADD(map, keys);
}

/* A comment may be of any length, so it gets the rows that there are, and no more. */
static void draw_comment(struct flow *flow, const char *comment)
{
    struct flow box = *flow;

    box.scrolls = true;
    box.area.height = min_of(flow->area.height, flow->y - flow->area.y + flow->area.height / 3);
    flow_text(&box, STYLE_QUIET, phrase_of(comment ? comment : "").text);
    flow->y = min_of(box.y, box.area.y + box.area.height);
}

static void draw(const struct app *app, struct canvas *canvas)
{
    const struct history *history = history_of(app);
    const struct view *view = view_of(history_game(history));
    const size_t ply = app->replay.ply;
    const struct scene scene = scene_at(history, ply);
    const struct names names = players_names(&app->replay.record, canvas->look.charset);
    const struct phrase result = is_at_end(app) ? words_result(history, &names) : phrase_of("");
    const enum side lit =
        *result.text ? history_outcome(history).winner : view->game->turn(scene.position);
    struct flow flow = layout_draw_board(canvas, view, &scene);

    panel_game_title(&flow, history, ply);
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        panel_player(&flow, view, scene.position, side, side == lit, names.of[side], "");
    flow_gap(&flow);
    flow_text(
        &flow, STYLE_STRONG,
        SAY(TEXT_REPLAY_PLACE, phrase_number(ply).text, phrase_number(history_length(history)).text)
            .text);
    flow_text(&flow, STYLE_PLAIN, words_last_move(history, ply, &names).text);
    flow_text(&flow, STYLE_HEADING, result.text);
    flow_text(&flow, STYLE_ALERT,
              text_of(app->replay.is_refused ? TEXT_NOTHING_TO_PLAY : TEXT_NONE));
    draw_comment(&flow, record_comment(&app->replay.record, ply));
    panel_moves(&flow, history, ply);
}

void replay_open(struct app *app, struct loaded_game *loaded)
{
    static const struct screen screen = {.id = SCREEN_REPLAY,
                                         .keys = list_keys,
                                         .key = on_key,
                                         .tick = on_tick,
                                         .deadline = deadline,
                                         .draw = draw};

    record_free(&app->replay.record);
    app->replay.record = loaded->record;
    record_init(&loaded->record, game_at(0));
    load_free(loaded);
    go_to(app, 0);
    app_push(app, &screen);
}
