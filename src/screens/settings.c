/* The settings screen. A choice takes effect, and is stored, as soon as it is made. */
#include <string.h>

#include "match/faults.h"
#include "screens/screens.h"
#include "screens/widgets/list.h"
#include "screens/widgets/menu.h"

enum {
    ROW_COUNT = SETTING_LEVEL + 1, /* the names and the clock are the new-game screen's */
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

static struct phrase value_in_words(const struct session *session, enum setting setting)
{
    static const struct {
        const char *value;
        const struct text *text;
    } words[] = {{"auto", TEXT_AUTOMATIC},  {"on", TEXT_ON},
                 {"off", TEXT_OFF},         {"default", TEXT_LOOKS_DEFAULT},
                 {"dark", TEXT_LOOKS_DARK}, {"contrast", TEXT_LOOKS_CONTRAST}};
    const struct phrase value = session_setting(session, setting);

    for (size_t i = 0; i < sizeof words / sizeof *words && setting != SETTING_LEVEL; i++)
        if (strcmp(value.text, words[i].value) == 0)
            return phrase_of(text_of(words[i].text));
    return setting == SETTING_LANGUAGE ? phrase_of(text_of(TEXT_LANGUAGE_NAME)) : value;
}

static int count(const struct menu *menu)
{
    (void)menu;
    return ROW_COUNT;
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    (void)room;
    row->label = phrase_of(text_of(rows[index].label));
    row->value = value_in_words(menu->screen.session, (enum setting)index);
    row->blurb = phrase_of(text_of(rows[index].blurb));
    row->changes = true;
}

static void change(struct menu *menu, int step)
{
    struct session *session = menu->screen.session;
    const enum setting setting = (enum setting)menu->selected;
    int error = 0;

    session_set(
        session, setting,
        list_next_choice(settings_choices(setting), session_setting(session, setting).text, step),
        &error);
    if (error)
        menu->problem = SAY(TEXT_CANNOT_REMEMBER, faults_of_system(error));
}

void settings_open(struct stack *stack)
{
    static const struct menu_type type = {{sizeof(struct menu), MENU_HOOKS},
                                          .count = count,
                                          .row = fill_row,
                                          .change = change,
                                          .page = {52, 18},
                                          .title = TEXT_SETTINGS};

    stack_push(stack, &type.screen);
}
