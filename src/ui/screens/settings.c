/* The settings screen. A choice takes effect, and is stored, as soon as it is made. */
#include <string.h>

#include "base/utf8.h"
#include "ui/app.h"
#include "ui/text/faults.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

enum {
    MODE_CHOICE = 1,
    MODE_NAME = 2,
    MODE_CLOCK = 4,
    MODE_TYPING = 8,
    PAGE_WIDTH = 52,
    VALUE_WIDTH = 32,
};

static const struct {
    enum text label, blurb;
    unsigned mode;
    const char *choices[9]; /* what left and right go round */
} rows[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {TEXT_LANGUAGE, TEXT_LANGUAGE_BLURB, MODE_CHOICE, {"auto", "en", "it"}},
    [SETTING_ANIMATION] = {TEXT_ANIMATION, TEXT_ANIMATION_BLURB, MODE_CHOICE, {"on", "off"}},
    [SETTING_TIPS] = {TEXT_TIPS, TEXT_TIPS_BLURB, MODE_CHOICE, {"on", "off"}},
    [SETTING_LEVEL] = {TEXT_LEVEL, TEXT_LEVEL_BLURB, MODE_CHOICE, {"1", "2", "3", "4", "5"}},
    [SETTING_FIRST_NAME] = {TEXT_FIRST_NAME, TEXT_FIRST_NAME_BLURB, MODE_NAME, {NULL}},
    [SETTING_SECOND_NAME] = {TEXT_SECOND_NAME, TEXT_SECOND_NAME_BLURB, MODE_NAME, {NULL}},
    [SETTING_CLOCK] = {TEXT_CLOCK,
                       TEXT_CLOCK_BLURB,
                       MODE_CLOCK,
                       {"off", "1", "3+2", "5", "5+3", "10", "15+10", "30"}},
};

/* As the file would have it. */
static struct phrase value_of(const struct app *app, enum setting setting)
{
    struct phrase value;

    if (rows[setting].mode == MODE_NAME)
        return phrase_of(app_player(app, (enum side)(setting - SETTING_FIRST_NAME)));
    settings_get(&app->settings, setting, value.text);
    return value;
}

static void store(struct app *app, enum setting setting)
{
    const int error = settings_store(&app->settings, setting);

    app->form.problem = error ? SAY(TEXT_CANNOT_REMEMBER, faults_of_system(error)) : phrase_of("");
}

/* In a game, this corrects a name. From the menu, it brings new people, who start a new score. */
static void rename_player(struct app *app, enum setting setting, const char *name)
{
    const enum side side = setting == SETTING_FIRST_NAME ? SIDE_FIRST : SIDE_SECOND;
    const enum setting other = side == SIDE_FIRST ? SETTING_SECOND_NAME : SETTING_FIRST_NAME;

    if (strcmp(name, app_player(app, side)) == 0)
        return;
    settings_set(&app->settings, other, value_of(app, other).text);
    settings_set(&app->settings, setting, name);
    if (play_is_open(app))
        match_rename(&app->match, side, app->settings.names[side]);
    else
        app->match.has_players = false;
    store(app, other);
    store(app, setting);
}

static bool change(struct app *app, enum setting setting, const char *value)
{
    const struct history *history = match_history(&app->match);

    if (rows[setting].mode == MODE_NAME) {
        rename_player(app, setting, value);
        return true;
    }
    if (!settings_set(&app->settings, setting, value))
        return false;
    if (setting == SETTING_LANGUAGE)
        app_apply_language(app);
    if (setting == SETTING_CLOCK && play_is_open(app) && history_length(history) == 0 &&
        !match_is_over(&app->match))
        match_start(&app->match, history_game(history), &app->settings);
    store(app, setting);
    return true;
}

static void go_round(struct app *app, int step)
{
    const enum setting setting = (enum setting)app->form.selected;
    const char *const *choices = rows[setting].choices;
    int count = 0;
    int at = 0;

    for (; choices[count]; count++)
        if (strcmp(choices[count], value_of(app, setting).text) == 0)
            at = count;
    if (count)
        change(app, setting, choices[(at + count + step) % count]);
}

static void start_typing(struct app *app)
{
    struct form_state *form = &app->form;
    const bool is_name = rows[form->selected].mode == MODE_NAME;

    form->is_typing = true;
    form->typed[0] = '\0';
    for (const char *rest =
             is_name ? app_player(app, (enum side)(form->selected - SETTING_FIRST_NAME)) : "";
         *rest;)
        utf8_append(form->typed, sizeof form->typed, utf8_next(&rest));
}

static void finish_typing(struct app *app)
{
    struct form_state *form = &app->form;
    const bool is_blank_clock = form->selected == SETTING_CLOCK && !*form->typed;

    if (!is_blank_clock && !change(app, (enum setting)form->selected, form->typed)) {
        form->problem = phrase_of(text_of(TEXT_BAD_CLOCK));
        return;
    }
    form->is_typing = false;
    if (form->selected == SETTING_FIRST_NAME) { /* names come in pairs */
        form->selected = SETTING_SECOND_NAME;
        start_typing(app);
    }
}

static void type_key(struct app *app, uint32_t key)
{
    char *typed = app->form.typed;
    size_t length = strlen(typed);

    if (key == PRESS_ENTER || key == PRESS_TAB) {
        finish_typing(app);
    } else if (key == PRESS_ESCAPE) {
        app->form.is_typing = false;
    } else if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        while (length && (typed[--length] & 0xC0) == 0x80)
            continue;
        typed[length] = '\0';
    } else if (!utf8_is_control(key)) {
        utf8_append(typed, sizeof app->form.typed, key);
    }
}

static void on_key(struct app *app, uint32_t key)
{
    struct form_state *form = &app->form;
    const struct point direction = keymap_direction(key, true);

    form->problem = phrase_of("");
    if (form->is_typing)
        type_key(app, key);
    else if (keymap_is_enter(key) && rows[form->selected].mode != MODE_CHOICE)
        start_typing(app);
    else if (keymap_is_enter(key) || (direction.x && !direction.y))
        go_round(app, direction.x < 0 ? -1 : 1);
    else
        list_move(&form->selected, SETTING_COUNT, key);
}

static void on_click(struct app *app, struct target target)
{
    if (app->form.is_typing)
        finish_typing(app);
    app->form.is_typing = false;
    app->form.selected = target.value;
    on_key(app, rows[target.value].mode == MODE_NAME ? PRESS_ENTER : PRESS_RIGHT);
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding typing[] = {
        {PRESS_ENTER, NULL, MODE_TYPING, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, NULL, MODE_TYPING, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
    };
    static const struct binding keys[] = {
        {0, NULL, IN_EVERY_MODE, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, NULL, MODE_CHOICE | MODE_CLOCK, TEXT_WORD_CHANGE, TEXT_NONE,
         TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, NULL, MODE_NAME | MODE_CLOCK, TEXT_WORD_TYPE, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, app_pop, IN_EVERY_MODE, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {.key = 'q', .run = app_pop},
    };

    map->takes_text = app->form.is_typing;
    map->mode = app->form.is_typing ? MODE_TYPING : rows[app->form.selected].mode;
    if (app->form.is_typing)
        KEYMAP_ADD(map, typing);
    else
        KEYMAP_ADD(map, keys);
}

/* The end of what is being typed, since that is where the typing is. */
static struct phrase typed_end(const char *typed, enum charset charset)
{
    while (draw_width(charset, typed) >= VALUE_WIDTH)
        utf8_next(&typed);
    return PHRASE_FILL("{1}_", typed);
}

static struct phrase value_in_words(const struct app *app, enum setting setting)
{
    const struct phrase value = value_of(app, setting);

    if (app->form.is_typing && (int)setting == app->form.selected)
        return typed_end(app->form.typed, app->canvas.look.charset);
    if (rows[setting].mode == MODE_NAME)
        return *value.text ? value : phrase_of(text_of(TEXT_NO_NAME));
    if (setting == SETTING_LANGUAGE)
        return phrase_of(
            text_of(strcmp(value.text, "auto") == 0 ? TEXT_AUTOMATIC : TEXT_LANGUAGE_NAME));
    if (value.text[0] == 'o')
        return phrase_of(text_of(strcmp(value.text, "on") == 0 ? TEXT_ON : TEXT_OFF));
    return value;
}

static void draw(const struct app *app, struct canvas *canvas)
{
    const struct rect page = layout_page(canvas->size);
    struct flow flow =
        flow_start(canvas, rect_centred(page, (struct size){PAGE_WIDTH, min_of(page.height, 18)}));

    panel_title(&flow, text_of(TEXT_SETTINGS), "");
    for (enum setting setting = SETTING_LANGUAGE; setting < SETTING_COUNT; setting++)
        list_draw_row(&flow, (int)setting, (int)setting == app->form.selected,
                      text_of(rows[setting].label), value_in_words(app, setting).text);
    flow.y++;
    flow_text(&flow, STYLE_PLAIN, text_of(rows[app->form.selected].blurb));
    flow_text(&flow, STYLE_ALERT, app->form.problem.text);
}

void settings_open(struct app *app, enum setting setting, bool types)
{
    static const struct screen screen = {
        .keys = list_keys, .key = on_key, .click = on_click, .draw = draw};

    app->form = (struct form_state){.selected = (int)setting};
    if (types)
        start_typing(app);
    app_push(app, &screen);
}
