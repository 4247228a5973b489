/* The main menu, beside a board of the game that is selected. */
#include "ui/app.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list.h"

enum {
    MOST_ENTRIES = 12,
};

struct entry {
    enum text label, blurb;
    const struct game *game;
    void (*run)(struct app *app, const struct game *game);
};

struct entries {
    struct entry at[MOST_ENTRIES];
    int count;
};

static const char *const logo[] = {
    "▀█▀ █▀█ █ █ █▀█ █   █ █▀▀ █▀█ █▀▀",
    " █  █▀█ █ █ █ █ █   █ █▀  █▀▄ █▀ ",
    " ▀  ▀ ▀  ▀  ▀▀▀ ▀▀▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀",
};

static void quit(struct app *app, const struct game *game)
{
    (void)game;
    app_pop(app);
}

static void learn(struct app *app, const struct game *game)
{
    (void)game;
    courses_open(app, NULL);
}

static bool is_newcomer(const struct app *app)
{
    return !app->progress.lines;
}

static struct entries list_entries(void)
{
    struct entries entries = {.count = 0};

    for (size_t i = 0; game_at(i); i++)
        entries.at[entries.count++] =
            (struct entry){TEXT_MENU_PLAY, view_of(game_at(i))->blurb, game_at(i), play_open_new};
    entries.at[entries.count++] = (struct entry){TEXT_TUTORIAL, TEXT_TUTORIAL_BLURB, NULL, learn};
    entries.at[entries.count++] = (struct entry){TEXT_MENU_QUIT, TEXT_NONE, NULL, quit};
    return entries;
}

static const struct view *view_on_show(const struct app *app)
{
    const struct game *game = list_entries().at[app->menu.selected].game;

    return view_of(game ? game : &bollox_game);
}

static void open_help(struct app *app)
{
    help_open(app, view_on_show(app));
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, NULL, IN_EVERY_MODE, TEXT_WORD_CHOOSE, TEXT_DOES_MOVE_OR_LETTERS, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, NULL, IN_EVERY_MODE, TEXT_WORD_OPEN, TEXT_DOES_OPEN, TEXT_NONE},
        {'?', open_help, IN_EVERY_MODE, TEXT_WORD_RULES, TEXT_DOES_HELP, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_QUIT, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    (void)app;
    KEYMAP_ADD(map, keys);
}

static void on_key(struct app *app, uint32_t key)
{
    const struct entries entries = list_entries();
    const struct entry *entry = &entries.at[app->menu.selected];

    if (keymap_is_enter(key))
        entry->run(app, entry->game);
    else
        list_move(&app->menu.selected, entries.count, key);
}

static void on_click(struct app *app, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    app->menu.selected = target.value;
    on_key(app, PRESS_ENTER);
}

static void draw_title(struct flow *flow)
{
    const enum charset charset = flow->canvas->look.charset;
    struct rect row;

    flow->y += max_of(flow->area.height - 22, 0) / 2;
    if (charset == CHARSET_ASCII || flow->area.height < 20 ||
        draw_width(charset, logo[0]) > flow->area.width)
        flow_text(flow, STYLE_HEADING, "T A V O L I E R E");
    else
        for (size_t i = 0; i < sizeof logo / sizeof *logo && flow_take_row(flow, &row); i++)
            draw_text(flow->canvas, row.x, row.y, style_ink(COLOUR_ACCENT, 0), logo[i]);
    flow_text(flow, STYLE_QUIET, text_of(TEXT_TAGLINE));
    flow_gap(flow);
}

static void draw(const struct app *app, struct canvas *canvas)
{
    const struct entries entries = list_entries();
    struct flow flow = layout_draw_showcase(canvas, view_on_show(app));

    draw_title(&flow);
    for (int i = 0; i < entries.count; i++) {
        const struct entry *entry = &entries.at[i];
        list_draw_row(
            &flow, i, i == app->menu.selected,
            SAY(entry->label, entry->game ? entry->game->title : "").text,
            text_of(entry->run == learn && is_newcomer(app) ? TEXT_START_HERE : TEXT_NONE));
    }
    flow.y++;
    flow_text(&flow, STYLE_PLAIN, text_of(entries.at[app->menu.selected].blurb));
}

void menu_open(struct app *app)
{
    static const struct screen screen = {
        .keys = list_keys, .key = on_key, .click = on_click, .draw = draw};

    while (is_newcomer(app) && list_entries().at[app->menu.selected].run != learn)
        app->menu.selected++;
    app_push(app, &screen);
}
