#include "screens/learn/puzzle_list.h"

#include "learn/path_words.h"

enum {
    LARGEST_TYPED = 999,
};

enum action {
    CHANGE_GAME = ACTION_OWN,
    FORGET_NUMBER,
};

static void show_game(struct puzzle_list *list, const struct kit *kit)
{
    list->kit = kit;
    list->set = (struct puzzle_set){.book = kit->puzzles};
    list->lane = GRADE_ANY;
}

static void act(struct screen *screen, int action)
{
    struct puzzle_list *list = (struct puzzle_list *)screen;

    list->typed = 0;
    if (action == CHANGE_GAME)
        show_game(list, kit_next(list->kit, 1));
}

static void step_down(struct puzzle_list *list, int step)
{
    const int count = puzzle_topic_count(list->set.book);

    list->set.grade = GRADE_ANY;
    do
        list->set.topic = (list->set.topic + step + count) % count;
    while (puzzle_set_is_empty(list->set));
    if (!puzzle_set_is_empty((struct puzzle_set){list->set.book, list->set.topic, list->lane}))
        list->set.grade = list->lane;
}

static void step_across(struct puzzle_list *list, int step)
{
    do
        list->set.grade = (enum grade)(((int)list->set.grade + step + GRADE_COUNT) % GRADE_COUNT);
    while (puzzle_set_is_empty(list->set));
    list->lane = list->set.grade;
}

static void open_selection(struct puzzle_list *list)
{
    const int number = list->typed;

    if (number > list->set.book->count)
        return;
    list->typed = 0;
    if (number)
        puzzle_open_at(list->screen.stack, (struct puzzle_set){.book = list->set.book}, number - 1);
    else
        puzzle_open_at(list->screen.stack, list->set, NO_PUZZLE);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct puzzle_list *list = (struct puzzle_list *)screen;
    const struct point direction = keymap_direction(key, true);

    if (key >= '0' && key <= '9') {
        list->typed = (list->typed * 10 > LARGEST_TYPED ? 0 : list->typed * 10) + (int)(key - '0');
    } else if (key == PRESS_BACKSPACE) {
        list->typed /= 10;
    } else if (keymap_is_enter(key)) {
        open_selection(list);
    } else if (direction.y) {
        list->typed = 0;
        step_down(list, direction.y);
    } else if (direction.x) {
        list->typed = 0;
        step_across(list, direction.x);
    }
}

/* An item is a set of the table, and a cell is one of the puzzles that are listed under it. */
static void on_click(struct screen *screen, struct target target)
{
    struct puzzle_list *list = (struct puzzle_list *)screen;

    list->typed = 0;
    if (target.kind == TARGET_CELL) {
        puzzle_open_at(screen->stack, list->set, target.value);
    } else if (target.kind == TARGET_ITEM) {
        list->set.topic = target.value / GRADE_COUNT;
        list->set.grade = list->lane = (enum grade)(target.value % GRADE_COUNT);
        open_selection(list);
    }
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const uint8_t escape =
        ((const struct puzzle_list *)screen)->typed ? FORGET_NUMBER : (int)ACTION_CLOSE;
    const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_BY_NUMBER, TEXT_NONE, TEXT_CAP_DIGITS},
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_ARROWS},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {PRESS_TAB, CHANGE_GAME, ALWAYS, ALWAYS, TEXT_WORD_OTHER_GAME, TEXT_NONE, TEXT_CAP_TAB},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ESCAPE, escape, ALWAYS),
    };

    KEYMAP_ADD(map, keys);
}

void puzzle_list_open(struct stack *stack, const struct kit *kit)
{
    static const struct screen_type type = {.size = sizeof(struct puzzle_list),
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = puzzle_list_draw};
    struct puzzle_list *list = stack_return_to(stack, &type);

    if (list && !(kit && list->kit == kit))
        show_game(list, kit ? kit : path_first_kit(&stack->session->progress));
}
