/* The settings screen. A choice takes effect, and is stored, as soon as it is made. */
#include <string.h>

#include "present/faults.h"
#include "screens/screens.h"
#include "screens/widgets/field.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    MODE_CHOICE = 1,
    MODE_NAME = 2,
    MODE_CLOCK = 4,
    MODE_TYPING = 8,
    PAGE_WIDTH = 52,
    VALUE_WIDTH = 32,
};

static const struct {
    const struct text *label, *blurb;
    unsigned mode;
} rows[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {TEXT_LANGUAGE, TEXT_LANGUAGE_BLURB, MODE_CHOICE},
    [SETTING_LOOKS] = {TEXT_LOOKS, TEXT_LOOKS_BLURB, MODE_CHOICE},
    [SETTING_GRAPHICS] = {TEXT_GRAPHICS, TEXT_GRAPHICS_BLURB, MODE_CHOICE},
    [SETTING_ANIMATION] = {TEXT_ANIMATION, TEXT_ANIMATION_BLURB, MODE_CHOICE},
    [SETTING_TIPS] = {TEXT_TIPS, TEXT_TIPS_BLURB, MODE_CHOICE},
    [SETTING_THREATS] = {TEXT_THREAT_WARNINGS, TEXT_THREAT_WARNINGS_BLURB, MODE_CHOICE},
    [SETTING_LEVEL] = {TEXT_LEVEL, TEXT_LEVEL_BLURB, MODE_CHOICE},
    [SETTING_FIRST_NAME] = {TEXT_FIRST_NAME, TEXT_FIRST_NAME_BLURB, MODE_NAME},
    [SETTING_SECOND_NAME] = {TEXT_SECOND_NAME, TEXT_SECOND_NAME_BLURB, MODE_NAME},
    [SETTING_CLOCK] = {TEXT_CLOCK, TEXT_CLOCK_BLURB, MODE_CLOCK},
};

struct form {
    struct screen screen;
    int selected; /* enum setting */
    bool is_typing;
    struct field field;
    struct phrase problem;
};

static struct phrase selected_value(const struct form *form)
{
    return session_setting(form->screen.session, (enum setting)form->selected);
}

/* False for a bad value. */
static bool change(struct form *form, const char *value)
{
    int error = 0;
    const bool is_good =
        session_set(form->screen.session, (enum setting)form->selected, value, &error);

    if (error)
        form->problem = SAY(TEXT_CANNOT_REMEMBER, faults_of_system(error));
    return is_good;
}

static void go_round(struct form *form, int step)
{
    const char *const *choices = settings_choices((enum setting)form->selected);
    int count = 0;
    int at = 0;

    for (; choices[count]; count++)
        if (strcmp(choices[count], selected_value(form).text) == 0)
            at = count;
    if (count)
        change(form, choices[(at + count + step) % count]);
}

static void start_typing(struct form *form)
{
    form->is_typing = true;
    form->field = field_start(
        rows[form->selected].mode == MODE_NAME ? selected_value(form).text : "", NAME_SIZE);
}

static void finish_typing(struct form *form)
{
    const bool is_blank_clock = form->selected == SETTING_CLOCK && !*form->field.text;

    if (!is_blank_clock && !change(form, form->field.text)) {
        form->problem = phrase_of(text_of(TEXT_BAD_CLOCK));
        return;
    }
    form->is_typing = false;
    if (form->selected == SETTING_FIRST_NAME) { /* names come in pairs */
        form->selected = SETTING_SECOND_NAME;
        start_typing(form);
    }
}

static void type_key(struct form *form, uint32_t key)
{
    if (key == PRESS_ENTER || key == PRESS_TAB)
        finish_typing(form);
    else if (key == PRESS_ESCAPE)
        form->is_typing = false;
    else
        field_key(&form->field, key);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct form *form = (struct form *)screen;
    const struct point direction = keymap_direction(key, true);

    form->problem = phrase_of("");
    if (form->is_typing)
        type_key(form, key);
    else if (keymap_is_enter(key) && rows[form->selected].mode != MODE_CHOICE)
        start_typing(form);
    else if (keymap_is_enter(key) || (direction.x && !direction.y))
        go_round(form, direction.x < 0 ? -1 : 1);
    else
        list_move(&form->selected, SETTING_COUNT, key);
}

static void on_click(struct screen *screen, struct target target)
{
    struct form *form = (struct form *)screen;

    if (form->is_typing)
        finish_typing(form);
    form->is_typing = false;
    form->selected = target.value;
    on_key(screen, rows[target.value].mode == MODE_NAME ? PRESS_ENTER : PRESS_RIGHT);
}

static void on_paste(struct screen *screen, const char *text)
{
    struct form *form = (struct form *)screen;

    if (form->is_typing)
        field_paste(&form->field, text);
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        CHOOSING = MODE_CHOICE | MODE_NAME | MODE_CLOCK
    };
    static const struct binding keys[] = {
        {PRESS_ENTER, ACTION_KEY, MODE_TYPING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_KEY, MODE_TYPING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {0, ACTION_KEY, CHOOSING, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, MODE_CHOICE | MODE_CLOCK, ALWAYS, TEXT_WORD_CHANGE, TEXT_NONE,
         TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, ACTION_KEY, MODE_NAME | MODE_CLOCK, ALWAYS, TEXT_WORD_TYPE, TEXT_NONE,
         TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, CHOOSING, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY('q', ACTION_CLOSE, CHOOSING),
    };
    const struct form *form = (const struct form *)screen;

    map->takes_text = form->is_typing;
    map->mode = form->is_typing ? MODE_TYPING : rows[form->selected].mode;
    KEYMAP_ADD(map, keys);
}

static struct phrase value_in_words(const struct form *form, enum setting setting)
{
    static const struct {
        const char *value;
        const struct text *text;
    } words[] = {{"auto", TEXT_AUTOMATIC},  {"on", TEXT_ON},
                 {"off", TEXT_OFF},         {"default", TEXT_LOOKS_DEFAULT},
                 {"dark", TEXT_LOOKS_DARK}, {"contrast", TEXT_LOOKS_CONTRAST}};
    const struct phrase value = session_setting(form->screen.session, setting);

    if (form->is_typing && (int)setting == form->selected)
        return field_end(&form->field, form->screen.stack->canvas.look.charset, VALUE_WIDTH);
    if (rows[setting].mode == MODE_NAME)
        return *value.text ? value : phrase_of(text_of(TEXT_NO_NAME));
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strcmp(value.text, words[i].value) == 0)
            return phrase_of(text_of(words[i].text));
    return setting == SETTING_LANGUAGE ? phrase_of(text_of(TEXT_LANGUAGE_NAME)) : value;
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct form *form = (const struct form *)screen;
    const struct rect page = layout_page(canvas->size);
    struct flow flow =
        flow_start(canvas, rect_centred(page, (struct size){PAGE_WIDTH, min_of(page.height, 18)}));

    panel_title(&flow, text_of(TEXT_SETTINGS), "");
    for (enum setting setting = SETTING_LANGUAGE; setting < SETTING_COUNT; setting++)
        list_draw_row(&flow, (int)setting, (int)setting == form->selected,
                      text_of(rows[setting].label), value_in_words(form, setting).text);
    flow.y++;
    flow_text(&flow, STYLE_PLAIN, text_of(rows[form->selected].blurb));
    flow_text(&flow, STYLE_ALERT, form->problem.text);
}

void settings_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct form),
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .draw = draw};

    stack_push(stack, &type);
}
