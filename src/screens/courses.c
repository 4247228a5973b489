/* The choice of a course. */
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

struct courses {
    struct screen screen;
    int selected;
};

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_EARLIER, TEXT_NONE, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct courses *courses = (struct courses *)screen;

    if (!keymap_is_enter(key)) {
        list_move(&courses->selected, kit_count(), key);
        return;
    }
    stack_pop(screen->stack);
    courses_open(screen->stack, kit_at(courses->selected));
}

static void on_click(struct screen *screen, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    ((struct courses *)screen)->selected = target.value;
    on_key(screen, PRESS_ENTER);
}

static struct phrase tally(const struct progress *progress, const struct course *course)
{
    return PHRASE_FILL("{1}/{2}", phrase_number((size_t)course_lessons_done(progress, course)).text,
                       phrase_number((size_t)course->count).text);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const int selected = ((const struct courses *)screen)->selected;
    struct flow flow = layout_draw_showcase(canvas, kit_at(selected));

    panel_title(&flow, text_of(TEXT_TUTORIAL), "");
    for (int i = 0; kit_at(i); i++)
        list_draw_row(&flow, i, i == selected, SAY(TEXT_LEARN, kit_at(i)->game->title).text,
                      tally(&screen->session->progress, kit_at(i)->course).text);
    flow.y++;
    flow_text(&flow, STYLE_PLAIN, text_of(kit_at(selected)->blurb));
}

static int first_unfinished(const struct progress *progress)
{
    for (int i = 0; kit_at(i); i++)
        if (course_next_lesson(progress, kit_at(i)->course) < kit_at(i)->course->count)
            return i;
    return 0;
}

static void open_choice(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct courses),
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = draw};
    struct courses *courses = stack_push(stack, &type);

    if (courses)
        courses->selected = first_unfinished(&stack->session->progress);
}

void courses_open(struct stack *stack, const struct kit *kit)
{
    const struct progress *progress = &stack->session->progress;

    if (!kit)
        open_choice(stack);
    else if (course_is_begun(progress, kit->course))
        lesson_list_open(stack, kit, course_next_lesson(progress, kit->course));
    else
        lesson_open(stack, kit, 0);
}
