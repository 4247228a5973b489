/* Sets up a game against the computer. */
#include "ui/app.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

enum {
    ROW_START,
    ROW_GAME,
    ROW_SIDE,
    ROW_LEVEL,
    ROW_COUNT,
};

static void change(struct app *app, int step)
{
    struct practice_state *state = &app->practice;

    if (state->selected == ROW_GAME) {
        state->game = view_next_game(state->game, step);
    } else if (state->selected == ROW_SIDE) {
        state->computer = side_opponent(state->computer);
    } else if (state->selected == ROW_LEVEL) {
        app->settings.level =
            (app->settings.level - 1 + LEVEL_STRONGEST + step) % LEVEL_STRONGEST + 1;
        settings_store(&app->settings,
                       SETTING_LEVEL); /* if that fails, it still holds for this run */
    }
}

static void start(struct app *app)
{
    app->match.has_players = false;
    match_seat(&app->match, app->practice.computer, app->settings.level);
    match_start(&app->match, app->practice.game, &app->settings);
    app_pop(app);
    play_open(app, "");
}

static void on_key(struct app *app, uint32_t key)
{
    const struct point direction = keymap_direction(key, true);

    if (keymap_is_enter(key))
        start(app);
    else if (direction.x && !direction.y)
        change(app, direction.x);
    else
        list_move(&app->practice.selected, ROW_COUNT, key);
}

static void on_click(struct app *app, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    app->practice.selected = target.value;
    on_key(app, target.value == ROW_START ? PRESS_ENTER : PRESS_RIGHT);
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, NULL, IN_EVERY_MODE, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, NULL, IN_EVERY_MODE, TEXT_WORD_CHANGE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, NULL, IN_EVERY_MODE, TEXT_WORD_PLAY, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, app_pop, IN_EVERY_MODE, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {.key = 'q', .run = app_pop},
    };

    (void)app;
    KEYMAP_ADD(map, keys);
}

static void draw(const struct app *app, struct canvas *canvas)
{
    static const enum text labels[ROW_COUNT] = {TEXT_START, TEXT_COLUMN_GAME, TEXT_WHO_STARTS,
                                                TEXT_LEVEL};
    const struct practice_state *state = &app->practice;
    const struct phrase level = phrase_number((size_t)app->settings.level);
    const char *const values[ROW_COUNT] = {
        "", state->game->title,
        text_of(state->computer == SIDE_FIRST ? TEXT_COMPUTERS : TEXT_YOURS), level.text};
    struct flow flow = layout_draw_showcase(canvas, view_of(state->game));

    panel_title(&flow, text_of(TEXT_PRACTISE), "");
    for (int row = 0; row < ROW_COUNT; row++)
        list_draw_row(&flow, row, row == state->selected, text_of(labels[row]), values[row]);
    flow.y++;
    flow_text(
        &flow, STYLE_PLAIN,
        text_of(state->selected == ROW_LEVEL ? TEXT_LEVEL_BLURB : view_of(state->game)->blurb));
}

void practice_open(struct app *app)
{
    static const struct screen screen = {
        .keys = list_keys, .key = on_key, .click = on_click, .draw = draw};

    if (!app->practice.game)
        app->practice = (struct practice_state){ROW_GAME, game_at(0), SIDE_SECOND};
    app_push(app, &screen);
}
