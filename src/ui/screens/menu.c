/* The main menu, beside a board of the game that is selected. */
#include "match/latest.h"
#include "ui/app.h"
#include "ui/views/players.h"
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

/* The game in memory is newer than any on disk while it waits to be saved, or cannot be. */
static bool is_ahead_of_disk(struct app *app)
{
    if (match_is_under_way(&app->match) && !saver_status(&app->saver).is_safe)
        return true;
    saver_flush(&app->saver);
    return false;
}

static void describe_game(struct app *app, const struct record *record)
{
    const struct names names = players_names(record, app->canvas.look.charset);

    app->menu.game_to_continue = history_game(&record->history);
    app->menu.to_continue =
        SAY(TEXT_CONTINUE_BLURB, app->menu.game_to_continue->title, names.of[SIDE_FIRST],
            names.of[SIDE_SECOND], phrase_number(history_length(&record->history) / 2 + 1).text);
    app->menu.position = *history_position(&record->history);
}

static void find_game_to_continue(struct app *app)
{
    struct loaded_game loaded;
    struct latest_report report = {.has_games = true};

    app->menu.game_to_continue = NULL;
    if (is_ahead_of_disk(app)) {
        describe_game(app, &app->match.record);
    } else if (latest_unfinished(&loaded, &report)) {
        describe_game(app, &loaded.record);
        load_free(&loaded);
    }
    app->menu.is_newcomer = !report.has_games && !app->progress.lines;
}

/* The game is read again now, since another instance may have moved since the menu opened. */
static void go_on(struct app *app, const struct game *game)
{
    struct loaded_game loaded;
    struct latest_report report;

    (void)game;
    if (is_ahead_of_disk(app)) {
        play_open(app, "");
    } else if (latest_unfinished(&loaded, &report)) {
        match_resume(&app->match, &loaded);
        play_open(app, *report.damaged ? text_of(TEXT_PASSED_OVER) : "");
    } else {
        find_game_to_continue(app);
    }
}

static void learn(struct app *app, const struct game *game)
{
    (void)game;
    courses_open(app, NULL);
}

static void practise(struct app *app, const struct game *game)
{
    (void)game;
    practice_open(app);
}

static void browse(struct app *app, const struct game *game)
{
    (void)game;
    saved_open(app);
}

static void name_players(struct app *app, const struct game *game)
{
    (void)game;
    settings_open(app, SETTING_FIRST_NAME, true);
}

static void adjust(struct app *app, const struct game *game)
{
    (void)game;
    settings_open(app, SETTING_LANGUAGE, false);
}

static void quit(struct app *app, const struct game *game)
{
    (void)game;
    app_pop(app);
}

static struct entries list_entries(const struct app *app)
{
    static const struct entry others[] = {
        {TEXT_TUTORIAL, TEXT_TUTORIAL_BLURB, NULL, learn},
        {TEXT_PRACTISE, TEXT_PRACTISE_BLURB, NULL, practise},
        {TEXT_PUZZLES, TEXT_PUZZLES_BLURB, NULL, puzzle_open},
        {TEXT_SAVED_GAMES, TEXT_SAVED_BLURB, NULL, browse},
        {TEXT_PLAYERS, TEXT_PLAYERS_BLURB, NULL, name_players},
        {TEXT_SETTINGS, TEXT_SETTINGS_BLURB, NULL, adjust},
        {TEXT_MENU_QUIT, TEXT_NONE, NULL, quit},
    };
    struct entries entries = {.count = 0};

    if (app->menu.game_to_continue)
        entries.at[entries.count++] =
            (struct entry){TEXT_CONTINUE, TEXT_NONE, app->menu.game_to_continue, go_on};
    for (size_t i = 0; game_at(i); i++)
        entries.at[entries.count++] =
            (struct entry){TEXT_MENU_PLAY, view_of(game_at(i))->blurb, game_at(i), play_open_new};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        entries.at[entries.count++] = others[i];
    return entries;
}

/* The selection stays where it was, unless the list has changed or there is a better suggestion. */
static void on_enter(struct app *app)
{
    const bool is_first_time = !app->menu.was_shown;
    const bool could_continue = app->menu.game_to_continue != NULL;

    find_game_to_continue(app);
    app->menu.was_shown = true;
    if (could_continue != (app->menu.game_to_continue != NULL) ||
        list_entries(app).at[app->menu.selected].game)
        app->menu.selected = 0;
    while (is_first_time && app->menu.is_newcomer &&
           list_entries(app).at[app->menu.selected].run != learn)
        app->menu.selected++;
}

static const struct view *view_on_show(const struct app *app)
{
    const struct game *game = list_entries(app).at[app->menu.selected].game;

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
    const struct entries entries = list_entries(app);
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
    flow_text(flow, STYLE_QUIET, flow_is_roomy(flow) ? text_of(TEXT_TAGLINE) : " ");
    flow_gap(flow);
}

static struct phrase note_on(const struct app *app, const struct entry *entry)
{
    struct phrase note =
        phrase_of(entry->run == learn && app->menu.is_newcomer ? text_of(TEXT_START_HERE) : "");

    for (enum side side = SIDE_FIRST; entry->run == name_players && side <= SIDE_SECOND; side++)
        phrase_add(&note, ", ", app_player(app, side));
    return note;
}

static void draw(const struct app *app, struct canvas *canvas)
{
    const struct entries entries = list_entries(app);
    const struct entry *selected = &entries.at[app->menu.selected];
    const struct scene unfinished = {
        .position = &app->menu.position, .last_cell = GAME_NO_CELL, .selection = selection_empty()};
    struct flow flow = selected->run == go_on
                           ? layout_draw_board(canvas, view_on_show(app), &unfinished)
                           : layout_draw_showcase(canvas, view_on_show(app));

    draw_title(&flow);
    for (const struct entry *entry = entries.at; entry < entries.at + entries.count; entry++)
        list_draw_row(&flow, (int)(entry - entries.at), entry == selected,
                      SAY(entry->label, entry->game ? entry->game->title : "").text,
                      note_on(app, entry).text);
    flow.y++;
    flow_text(&flow, STYLE_ALERT, app->remark.text);
    flow_aside(&flow, STYLE_PLAIN,
               selected->run == go_on ? app->menu.to_continue.text : text_of(selected->blurb));
}

void menu_open(struct app *app)
{
    static const struct screen screen = {
        .enter = on_enter, .keys = list_keys, .key = on_key, .click = on_click, .draw = draw};

    app_push(app, &screen);
}
