/* Whose path it is: the learners and the recent players, a new name, and a fresh start. */
#include <stdlib.h>

#include "base/fold.h"
#include "base/utf8.h"
#include "match/faults.h"
#include "match/standings.h"
#include "screens/screens.h"
#include "screens/widgets/menu.h"

enum {
    MOST_PEOPLE = 20,
    ROW_NEW = MOST_PEOPLE,
    ROW_AFRESH,
    ROW_COUNT,
    START_AFRESH = ACTION_OWN,
};

struct learners {
    struct menu menu;
    struct player people[MOST_PEOPLE]; /* the nameless one first */
    size_t count;
    char typed[NAME_SIZE];
    struct field field;
};

static int count(const struct menu *menu)
{
    (void)menu;
    return ROW_COUNT;
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    const struct learners *list = (const struct learners *)menu;

    row->blurb = phrase_of(text_of(index == ROW_NEW ? TEXT_LEARNER_NEW_BLURB : TEXT_LEARNER_BLURB));
    row->is_hidden = index < ROW_NEW && (size_t)index >= list->count;
    row->is_set_apart = index >= ROW_NEW;
    row->takes_text = index == ROW_NEW;
    row->verb = TEXT_WORD_CHOOSE;
    if (index >= ROW_NEW)
        row->label = phrase_of(text_of(index == ROW_NEW ? TEXT_LEARNER_NEW : TEXT_AFRESH));
    else
        row->label =
            draw_shorten(menu->screen.stack->canvas.look.charset,
                         index ? list->people[index].name : text_of(TEXT_LEARNER_NAMELESS), room);
}

static void on_select(struct menu *menu)
{
    struct learners *list = (struct learners *)menu;

    list->field = field_start(list->typed, sizeof list->typed);
    menu->field = menu->selected == ROW_NEW ? &list->field : NULL;
}

/* A change that cannot be stored holds for this run. */
static void finish(struct screen *screen, int error)
{
    if (error)
        screen->stack->remark = SAY(TEXT_CANNOT_REMEMBER, faults_of_system(error));
    stack_pop(screen->stack);
}

static void choose(struct menu *menu)
{
    struct learners *list = (struct learners *)menu;
    struct screen *screen = &menu->screen;

    if (menu->selected == ROW_AFRESH)
        screen->question = (struct question){
            phrase_of(text_of(TEXT_ASK_AFRESH)),
            .buttons = {{.label = TEXT_CANCEL}, {TEXT_AFRESH, .action = START_AFRESH}}};
    else if (menu->selected < ROW_NEW || *list->typed)
        finish(screen,
               progress_choose(&screen->session->progress,
                               menu->selected == ROW_NEW ? list->typed
                                                         : list->people[menu->selected].name));
}

static void act(struct screen *screen, int action)
{
    (void)action;
    finish(screen, progress_start_afresh(&screen->session->progress));
}

/* A letter begins a new name from any row. Enter and Esc need not close its field first. */
static bool on_key(struct menu *menu, uint32_t key)
{
    if (key == PRESS_ESCAPE)
        stack_pop(menu->screen.stack);
    else if (key == PRESS_ENTER)
        choose(menu);
    else if (!menu->field && !utf8_is_control(key) && key != ' ' && key != 'q')
        menu_select(menu, ROW_NEW);
    return key == PRESS_ESCAPE || key == PRESS_ENTER;
}

static void add_person(struct learners *list, struct player person)
{
    if (list->count < MOST_PEOPLE && player_find(list->people, list->count, &person) == list->count)
        list->people[list->count++] = person;
}

static int compare_names(const void *a, const void *b)
{
    return fold_compare(((const struct player *)a)->name, ((const struct player *)b)->name);
}

void learners_open(struct stack *stack)
{
    static const struct menu_type type = {{sizeof(struct learners), MENU_HOOKS, .act = act},
                                          .count = count,
                                          .row = fill_row,
                                          .choose = choose,
                                          .select = on_select,
                                          .keeps_case = true,
                                          .key = on_key,
                                          .page = {44, 20},
                                          .title = TEXT_LEARNERS};
    const struct progress *progress = &stack->session->progress;
    const struct player present = player_named(progress->learner);
    struct learners *list = stack_push(stack, &type.screen);
    struct player recent[MOST_PEOPLE];

    if (!list)
        return;
    add_person(list, player_named(""));
    add_person(list, present);
    for (int i = progress->learner_count; i-- > 0;)
        add_person(list, player_named(progress->learners[i]));

    const size_t players =
        standings_recent(session_results(stack->session), false, recent, MOST_PEOPLE);
    for (size_t i = 0; i < players; i++)
        add_person(list, recent[i]);
    qsort(list->people, list->count, sizeof *list->people, compare_names);
    menu_select(&list->menu,
                list->count > 1 ? (int)player_find(list->people, list->count, &present) : ROW_NEW);
}
