/* A course's lessons: the rules in one column, and the tactics in another. */
#include "learn/lesson_words.h"
#include "learn/puzzle_words.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    BACK_TO_PATH = ACTION_OWN,
};

enum {
    WIDEST_LIST = 72,
    TALLEST_LIST = 18,
    ROW_MARGINS = 6, /* the pointer, and the tick */
};

struct lesson_list {
    struct screen screen;
    const struct kit *kit;
    int selected;
    int typed; /* the number so far, or 0 */
};

static void back_to_path(struct screen *screen, int action)
{
    (void)action;
    stack_pop(screen->stack);
    path_open(screen->stack, ((struct lesson_list *)screen)->kit);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_ARROWS},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, BACK_TO_PATH, ALWAYS, ALWAYS, TEXT_WORD_EARLIER, TEXT_NONE, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

/* A digit goes on with the number before it if there is such a lesson, and else begins one. */
static void type_digit(struct lesson_list *list, int digit)
{
    const int longer = 10 * list->typed + digit;

    list->typed = longer <= list->kit->course->count ? longer : digit;
    if (list->typed)
        list->selected = list->typed - 1;
}

static void change_column(struct lesson_list *list)
{
    const struct course *course = list->kit->course;
    const int second = course_part_start(course, PART_TACTICS);

    list->selected = list->selected < second ? min_of(list->selected + second, course->count - 1)
                                             : min_of(list->selected - second, second - 1);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct lesson_list *list = (struct lesson_list *)screen;
    const struct point direction = keymap_direction(key, true);

    if (key >= '0' && key <= '9') {
        type_digit(list, (int)key - '0');
        return;
    }
    list->typed = 0;
    if (keymap_is_enter(key)) {
        stack_pop(screen->stack);
        lesson_open(screen->stack, list->kit, list->selected);
    } else if (direction.x && !direction.y) {
        change_column(list);
    } else {
        list_move(&list->selected, list->kit->course->count, key);
    }
}

static void on_click(struct screen *screen, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    ((struct lesson_list *)screen)->selected = target.value;
    on_key(screen, PRESS_ENTER);
}

static void draw_part(struct flow *flow, const struct lesson_list *list, enum part part)
{
    const struct course *course = list->kit->course;

    flow_text(flow, STYLE_STRONG, lessons_part_title(part));
    for (int i = course_part_start(course, part); i < course_part_end(course, part); i++) {
        const struct lesson *lesson = &course->lessons[i];
        const struct phrase label =
            PHRASE_FILL("{1} {2}", phrase_number((size_t)i + 1).text, lesson_title(lesson));

        list_draw_row(
            flow, i, i == list->selected,
            draw_shorten(flow->canvas->look.charset, label.text, flow->area.width - ROW_MARGINS)
                .text,
            puzzles_sign(lesson_credit(&list->screen.session->progress, lesson)));
    }
    flow_gap(flow);
}

static struct flow column_of(const struct flow *page, int index)
{
    struct flow column = *page;

    column.area.width = (page->area.width - 2 * flow_is_roomy(page)) / 2;
    column.area.x += index * (page->area.width - column.area.width);
    return column;
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct lesson_list *list = (const struct lesson_list *)screen;
    const struct course *course = list->kit->course;
    const struct idea *idea = course->lessons[list->selected].idea;
    const struct rect page = layout_page(canvas->size);
    const struct size size = {min_of(page.width, WIDEST_LIST), min_of(page.height, TALLEST_LIST)};
    struct flow flow = flow_start(canvas, rect_centred(page, size));

    panel_title(&flow, SAY(TEXT_LEARN, course->game->title).text, text_of(TEXT_LIST_LEGEND));

    struct flow rules = column_of(&flow, 0);
    struct flow tactics = column_of(&flow, 1);
    draw_part(&rules, list, PART_BASICS);
    draw_part(&rules, list, PART_RULES);
    draw_part(&tactics, list, PART_TACTICS);
    flow.y = max_of(rules.y, tactics.y) + !flow_is_roomy(&flow);
    flow_aside(&flow, STYLE_PLAIN, idea ? text_of(idea->advice) : "");
}

void lesson_list_open(struct stack *stack, const struct kit *kit, int selected)
{
    static const struct screen_type type = {.size = sizeof(struct lesson_list),
                                            .keys = list_keys,
                                            .act = back_to_path,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = draw};
    struct lesson_list *list = stack_push(stack, &type);

    if (!list)
        return;
    list->kit = kit;
    list->selected = min_of(selected, kit->course->count - 1);
}
