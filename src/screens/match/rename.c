/* Corrects the names in the game at hand, or in a saved one. Other people start another game. */
#include <string.h>

#include "match/edits.h"
#include "screens/screens.h"

#include "screens/widgets/menu.h"

enum {
    IN_THIS_GAME = ACTION_OWN,
    IN_EVERY_GAME,
};

struct rename_form {
    struct menu menu;
    struct result game;
    bool is_saved; /* else it is the match's */
    char names[2][NAME_SIZE];
    struct field field;
};

static int count(const struct menu *menu)
{
    (void)menu;
    return 2;
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    const struct rename_form *form = (const struct rename_form *)menu;

    (void)room;
    row->label = phrase_of(text_of(menu->screen.kit->sides[index]));
    row->value = phrase_of(*form->names[index] ? form->names[index] : text_of(TEXT_NO_NAME));
    row->blurb =
        phrase_of(text_of(form->is_saved ? TEXT_RENAME_SAVED_BLURB : TEXT_CORRECT_NAME_BLURB));
    row->is_hidden = form->game.sides[index].level;
    row->takes_text = true;
}

static void on_select(struct menu *menu)
{
    struct rename_form *form = (struct rename_form *)menu;

    form->field = field_start(form->names[menu->selected], NAME_SIZE);
    menu->field = &form->field;
}

static void act(struct screen *screen, int action)
{
    struct rename_form *form = (struct rename_form *)screen;
    struct player pair[] = {form->game.sides[SIDE_FIRST], form->game.sides[SIDE_SECOND]};
    struct edit edit = {.is_refused = false};

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        settings_clean_name(form->names[side], pair[side].name);
    if (form->is_saved)
        edit = edits_rename_saved(screen->session, form->game, pair, action == IN_EVERY_GAME);
    else if (!edits_rename_match(screen->session, pair))
        edit = (struct edit){true, .news = phrase_of(text_of(TEXT_SAME_NAME))};
    if (edit.is_refused) {
        form->menu.problem = edit.news;
    } else {
        screen->stack->remark = edit.news;
        stack_pop(screen->stack);
    }
}

/* A new name moves a result to another person, so stray typing must not be enough. */
static void confirm(struct rename_form *form)
{
    struct screen *screen = &form->menu.screen;

    if (!form->is_saved && !match_has_result(&screen->session->match)) {
        act(screen, IN_THIS_GAME);
        return;
    }
    screen->question = (struct question){
        phrase_of(text_of(TEXT_ASK_WHERE)),
        .buttons = {{.label = TEXT_CANCEL}, {TEXT_IN_THIS_GAME, .action = IN_THIS_GAME}}};
    if (form->is_saved)
        question_add(&screen->question,
                     (struct button){TEXT_IN_ALL_GAMES, .action = IN_EVERY_GAME});
}

/* Enter and Esc end the whole form, and not only a field. */
static bool on_key(struct menu *menu, uint32_t key)
{
    if (key == PRESS_ESCAPE)
        stack_pop(menu->screen.stack);
    else if (key == PRESS_ENTER)
        confirm((struct rename_form *)menu);
    return key == PRESS_ESCAPE || key == PRESS_ENTER;
}

void rename_open(struct stack *stack, const struct result *saved)
{
    static const struct menu_type type = {{sizeof(struct rename_form), MENU_HOOKS, .act = act},
                                          .count = count,
                                          .row = fill_row,
                                          .select = on_select,
                                          .key = on_key,
                                          .page = {44, 14},
                                          .title = TEXT_CORRECT_NAME};
    struct rename_form *form = stack_push(stack, &type.screen);

    if (!form)
        return;
    form->game = saved ? *saved : result_of(&stack->session->match.record);
    form->is_saved = saved != NULL;
    form->menu.screen.kit = kit_of(form->game.game);
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        memcpy(form->names[side], form->game.sides[side].name, NAME_SIZE);
    menu_select(&form->menu, SIDE_FIRST);
}
