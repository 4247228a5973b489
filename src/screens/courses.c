/* The choice of a course, and the list of a course's lessons. */
#include "play/lesson_run.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    BACK_TO_COURSES = ACTION_OWN,
};

struct courses {
    struct screen screen;
    const struct kit *kit; /* NULL while a course is being chosen */
    int selected;
};

static void back_to_courses(struct screen *screen, int action)
{
    struct courses *courses = (struct courses *)screen;

    (void)action;
    courses->kit = NULL;
    courses->selected = 0;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const uint8_t back =
        ((const struct courses *)screen)->kit ? BACK_TO_COURSES : (int)ACTION_CLOSE;
    const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, back, ALWAYS, ALWAYS, TEXT_WORD_EARLIER, TEXT_NONE, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
    };

    KEYMAP_ADD(map, keys);
}

/* A course has a row for each lesson, and one for the summary. */
static void on_key(struct screen *screen, uint32_t key)
{
    struct courses *courses = (struct courses *)screen;
    const struct kit *kit = courses->kit;

    if (kit && key >= '1' && key <= '9')
        courses->selected = min_of((int)key - '1', kit->course->count);
    if (!keymap_is_enter(key)) {
        list_move(&courses->selected, kit ? kit->course->count + 1 : kit_count(), key);
        return;
    }
    stack_pop(screen->stack);
    if (kit)
        lesson_open(screen->stack, kit, courses->selected);
    else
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

static void draw_courses(struct flow *flow, const struct progress *progress, int selected)
{
    panel_title(flow, text_of(TEXT_TUTORIAL), "");
    for (int i = 0; kit_at(i); i++)
        list_draw_row(flow, i, i == selected, SAY(TEXT_LEARN, kit_at(i)->game->title).text,
                      tally(progress, kit_at(i)->course).text);
    flow->y++;
    flow_text(flow, STYLE_PLAIN, text_of(kit_at(selected)->blurb));
}

static void draw_lessons(struct flow *flow, const struct progress *progress,
                         const struct course *course, int selected)
{
    panel_title(flow, SAY(TEXT_LEARN, course->game->title).text, tally(progress, course).text);
    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = &course->lessons[i];
        const struct phrase label =
            PHRASE_FILL("{1} {2}", phrase_number((size_t)i + 1).text, text_of(&lesson->title));

        list_draw_row(flow, i, i == selected, label.text,
                      lesson_is_done(progress, lesson) ? "✓" : "");
    }
    list_draw_row(flow, course->count, selected == course->count,
                  PHRASE_FILL("  {1}", text_of(TEXT_SUMMARY)).text, "");
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct courses *courses = (const struct courses *)screen;
    const struct progress *progress = &screen->session->progress;
    struct flow flow =
        layout_draw_showcase(canvas, courses->kit ? courses->kit : kit_at(courses->selected));

    if (courses->kit)
        draw_lessons(&flow, progress, courses->kit->course, courses->selected);
    else
        draw_courses(&flow, progress, courses->selected);
}

void courses_open_at(struct stack *stack, const struct kit *kit, int selected)
{
    static const struct screen_type type = {.size = sizeof(struct courses),
                                            .keys = list_keys,
                                            .act = back_to_courses,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = draw};
    struct courses *courses = stack_push(stack, &type);

    if (!courses)
        return;
    courses->kit = kit;
    courses->selected = selected;
}

static int first_unfinished(const struct progress *progress)
{
    for (int i = 0; kit_at(i); i++)
        if (course_lessons_done(progress, kit_at(i)->course) < kit_at(i)->course->count)
            return i;
    return 0;
}

void courses_open(struct stack *stack, const struct kit *kit)
{
    const struct progress *progress = &stack->session->progress;

    if (kit && course_lessons_done(progress, kit->course) == 0)
        lesson_open(stack, kit, 0);
    else
        courses_open_at(stack, kit,
                        kit ? course_next_lesson(progress, kit->course)
                            : first_unfinished(progress));
}
