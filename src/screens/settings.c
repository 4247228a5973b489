/* The settings screen. A choice takes effect, and is stored, as soon as it is made. */
#include <string.h>

#include "match/faults.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    ROW_COUNT = SETTING_LEVEL + 1, /* the names and the clock are the new-game screen's */
    PAGE_WIDTH = 52,
};

static const struct {
    const struct text *label, *blurb;
} rows[ROW_COUNT] = {
    [SETTING_LANGUAGE] = {TEXT_LANGUAGE, TEXT_LANGUAGE_BLURB},
    [SETTING_LOOKS] = {TEXT_LOOKS, TEXT_LOOKS_BLURB},
    [SETTING_GRAPHICS] = {TEXT_GRAPHICS, TEXT_GRAPHICS_BLURB},
    [SETTING_ANIMATION] = {TEXT_ANIMATION, TEXT_ANIMATION_BLURB},
    [SETTING_TIPS] = {TEXT_TIPS, TEXT_TIPS_BLURB},
    [SETTING_THREATS] = {TEXT_THREAT_WARNINGS, TEXT_THREAT_WARNINGS_BLURB},
    [SETTING_BELL] = {TEXT_BELL, TEXT_BELL_BLURB},
    [SETTING_LEVEL] = {TEXT_LEVEL, TEXT_LEVEL_BLURB},
};

struct form {
    struct screen screen;
    int selected; /* enum setting */
    struct phrase problem;
};

static void go_round(struct form *form, int step)
{
    struct session *session = form->screen.session;
    const enum setting setting = (enum setting)form->selected;
    int error = 0;

    session_set(
        session, setting,
        list_next_choice(settings_choices(setting), session_setting(session, setting).text, step),
        &error);
    if (error)
        form->problem = SAY(TEXT_CANNOT_REMEMBER, faults_of_system(error));
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct form *form = (struct form *)screen;
    const struct point direction = keymap_direction(key, true);

    form->problem = phrase_of("");
    if (keymap_is_enter(key) || (direction.x && !direction.y))
        go_round(form, direction.x < 0 ? -1 : 1);
    else
        list_move(&form->selected, ROW_COUNT, key);
}

static void on_click(struct screen *screen, struct target target)
{
    ((struct form *)screen)->selected = target.value;
    on_key(screen, PRESS_RIGHT);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHANGE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };

    (void)screen;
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
    for (int row = 0; row < ROW_COUNT; row++)
        list_draw_row(&flow, row, row == form->selected, text_of(rows[row].label),
                      value_in_words(form, (enum setting)row).text);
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
                                            .draw = draw};

    stack_push(stack, &type);
}
