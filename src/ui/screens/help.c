/* A game's rules and a screen's keys: side by side if there is room, else one scrolling column. */
#include "ui/app.h"
#include "ui/widgets/layout.h"

enum {
    KEYS_WIDTH = 38,
    RULES_WIDTH = 35,
    COLUMN_GAP = 3,
    CAP_MARGIN = 6,
};

static void flow_rules(struct flow *flow, const struct view *view)
{
    flow_text(flow, STYLE_HEADING, SAY(TEXT_HELP_RULES, view->game->title).text);
    flow->y++;
    flow_bullets(flow, text_of(view->rules), flow->area.height > 20);
}

static void flow_keys(struct flow *flow, const struct keymap *keys)
{
    flow_text(flow, STYLE_HEADING, text_of(TEXT_HELP_KEYS));
    flow->y++;
    for (const struct binding *key = keys->bindings; key < keys->bindings + keys->count; key++)
        if (key->help != TEXT_NONE)
            flow_labelled(flow, keymap_cap(key).text, CAP_MARGIN, text_of(key->help));
}

/* Returns the number of rows that are still out of sight below. */
static int flow_page(const struct help_state *help, struct canvas *canvas, struct size window)
{
    const struct rect page = layout_page(window);
    struct flow rules = {canvas, page, page.y - help->scroll, true};
    struct flow keys = rules;
    const bool side_by_side = page.width >= RULES_WIDTH + COLUMN_GAP + KEYS_WIDTH;

    if (side_by_side) {
        rules.area.width -= KEYS_WIDTH + COLUMN_GAP;
        keys.area =
            (struct rect){page.x + page.width - KEYS_WIDTH, page.y, KEYS_WIDTH, page.height};
    }
    flow_rules(&rules, help->view);
    keys.y = side_by_side ? keys.y : rules.y + 1;
    flow_keys(&keys, &help->keys);
    return -min_of(flow_rows_left(&rules), flow_rows_left(&keys));
}

static int rows_below(const struct app *app)
{
    struct canvas nowhere = {.look = app->canvas.look};

    return flow_page(&app->help, &nowhere, app->canvas.size);
}

static void open_tutorial(struct app *app)
{
    app_pop(app);
    courses_open(app, course_of(app->help.view->game));
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding scrolling[] = {
        {PRESS_DOWN, NULL, IN_EVERY_MODE, TEXT_WORD_SCROLL, TEXT_NONE, TEXT_CAP_UP_DOWN},
    };
    static const struct binding tutorial[] = {
        {'t', open_tutorial, IN_EVERY_MODE, TEXT_WORD_TUTORIAL, TEXT_NONE, TEXT_NONE},
    };
    static const struct binding keys[] = {
        {PRESS_ESCAPE, app_pop, IN_EVERY_MODE, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {.key = PRESS_ENTER, .run = app_pop},
        {.key = '?', .run = app_pop},
        {.key = 'q', .run = app_pop},
    };

    if (app->help.scroll > 0 || rows_below(app) > 0)
        KEYMAP_ADD(map, scrolling);
    if (app->help.offers_tutorial)
        KEYMAP_ADD(map, tutorial);
    KEYMAP_ADD(map, keys);
}

static void scroll_by(struct app *app, int rows)
{
    app->help.scroll = max_of(app->help.scroll + min_of(rows, rows_below(app)), 0);
}

static void on_key(struct app *app, uint32_t key)
{
    const struct point direction = keymap_direction(key == ' ' ? PRESS_PAGE_DOWN : key, true);

    scroll_by(app, direction.y * (direction.x ? layout_page(app->canvas.size).height - 1 : 1));
}

/* A window that has grown may no longer need the scroll. */
static void on_tick(struct app *app)
{
    scroll_by(app, 0);
}

static void draw(const struct app *app, struct canvas *canvas)
{
    flow_page(&app->help, canvas, canvas->size);
}

void help_open(struct app *app, const struct view *view)
{
    static const struct screen screen = {
        .keys = list_keys, .key = on_key, .tick = on_tick, .draw = draw};

    app->help =
        (struct help_state){.offers_tutorial = app_screen(app)->id != SCREEN_LESSON, .view = view};
    app_screen(app)->keys(app, &app->help.keys);
    app_push(app, &screen);
}
