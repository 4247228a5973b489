/* The choice of a course, and the list of a course's lessons. */
#include "ui/app.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

static int course_count(void)
{
    size_t count = 0;

    while (course_at(count))
        count++;
    return (int)count;
}

/* A course has a row for each lesson, and one for the summary. */
static int row_count(const struct courses_state *state)
{
    return state->course ? state->course->count + 1 : course_count();
}

static void back_out(struct app *app)
{
    if (app->courses.course)
        app->courses = (struct courses_state){NULL, 0};
    else
        app_pop(app);
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, NULL, IN_EVERY_MODE, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, NULL, IN_EVERY_MODE, TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, back_out, IN_EVERY_MODE, TEXT_WORD_EARLIER, TEXT_NONE, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
    };

    (void)app;
    KEYMAP_ADD(map, keys);
}

static void on_key(struct app *app, uint32_t key)
{
    const struct courses_state state = app->courses;

    if (state.course && key >= '1' && key <= '9')
        app->courses.selected = min_of((int)key - '1', state.course->count);
    if (!keymap_is_enter(key)) {
        list_move(&app->courses.selected, row_count(&state), key);
        return;
    }
    app_pop(app);
    if (state.course)
        lesson_open(app, state.course, state.selected);
    else
        courses_open(app, course_at((size_t)state.selected));
}

static void on_click(struct app *app, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    app->courses.selected = target.value;
    on_key(app, PRESS_ENTER);
}

static struct phrase tally(const struct app *app, const struct course *course)
{
    return PHRASE_FILL("{1}/{2}",
                       phrase_number((size_t)course_lessons_done(&app->progress, course)).text,
                       phrase_number((size_t)course->count).text);
}

static void draw_courses(const struct app *app, struct canvas *canvas)
{
    const int selected = app->courses.selected;
    const struct view *view = view_of(course_at((size_t)selected)->game);
    struct flow flow = layout_draw_showcase(canvas, view);

    panel_title(&flow, text_of(TEXT_TUTORIAL), "");
    for (int i = 0; i < course_count(); i++) {
        const struct course *course = course_at((size_t)i);
        list_draw_row(&flow, i, i == selected, SAY(TEXT_LEARN, course->game->title).text,
                      tally(app, course).text);
    }
    flow.y++;
    flow_text(&flow, STYLE_PLAIN, text_of(view->blurb));
}

static void draw_lessons(const struct app *app, struct canvas *canvas)
{
    const struct course *course = app->courses.course;
    struct flow flow = layout_draw_showcase(canvas, view_of(course->game));

    panel_title(&flow, SAY(TEXT_LEARN, course->game->title).text, tally(app, course).text);
    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = &course->lessons[i];
        list_draw_row(
            &flow, i, i == app->courses.selected,
            PHRASE_FILL("{1} {2}", phrase_number((size_t)i + 1).text, lesson_text(lesson->title))
                .text,
            lesson_is_done(&app->progress, lesson) ? "✓" : "");
    }
    list_draw_row(&flow, course->count, app->courses.selected == course->count,
                  PHRASE_FILL("  {1}", text_of(TEXT_SUMMARY)).text, "");
}

static void draw(const struct app *app, struct canvas *canvas)
{
    if (app->courses.course)
        draw_lessons(app, canvas);
    else
        draw_courses(app, canvas);
}

void courses_open_at(struct app *app, const struct course *course, int selected)
{
    static const struct screen screen = {
        .id = SCREEN_COURSES, .keys = list_keys, .key = on_key, .click = on_click, .draw = draw};

    app->courses = (struct courses_state){course, selected};
    app_push(app, &screen);
}

static int first_unfinished(const struct app *app)
{
    for (size_t i = 0; course_at(i); i++)
        if (course_lessons_done(&app->progress, course_at(i)) < course_at(i)->count)
            return (int)i;
    return 0;
}

void courses_open(struct app *app, const struct course *course)
{
    if (course && course_lessons_done(&app->progress, course) == 0)
        lesson_open(app, course, 0);
    else
        courses_open_at(app, course,
                        course ? course_next_lesson(&app->progress, course)
                               : first_unfinished(app));
}
