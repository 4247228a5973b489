/* The end of a course: the rules and the main keys on one screen, and the offer of a game. */
#include "ui/app.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list.h"

enum {
    BUTTON_PLAY,
    BUTTON_COURSES,
    BUTTON_COUNT,
    BUTTON_WIDTH = 30,
};

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, NULL, IN_EVERY_MODE, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, NULL, IN_EVERY_MODE, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
        {.key = PRESS_ESCAPE, .run = app_pop},
    };

    (void)app;
    KEYMAP_ADD(map, keys);
}

static void on_key(struct app *app, uint32_t key)
{
    if (!keymap_is_enter(key)) {
        list_move(&app->courses.selected, BUTTON_COUNT, key);
        return;
    }
    app_pop(app);
    if (app->courses.selected == BUTTON_COURSES)
        courses_open(app, NULL);
    else if (!play_is_open(app))
        play_open_new(app, app->courses.course->game);
}

static void on_click(struct app *app, struct target target)
{
    app->courses.selected = target.value;
    on_key(app, PRESS_ENTER);
}

static void draw(const struct app *app, struct canvas *canvas)
{
    const struct game *game = app->courses.course->game;
    const int selected = app->courses.selected;
    struct flow flow = flow_start(canvas, layout_page(canvas->size));

    flow_text(&flow, STYLE_HEADING, SAY(TEXT_SUMMARY_TITLE, game->title).text);
    flow_gap(&flow);
    flow_bullets(&flow, text_of(view_of(game)->rules), flow.area.height > 20);
    flow_gap(&flow);
    flow_text(&flow, STYLE_STRONG, text_of(TEXT_SUMMARY_KEYS));
    flow_gap(&flow);
    flow.area.width = BUTTON_WIDTH;
    list_draw_row(&flow, BUTTON_PLAY, selected == BUTTON_PLAY,
                  SAY(play_is_open(app) ? TEXT_BACK_TO_GAME : TEXT_MENU_PLAY, game->title).text,
                  "");
    list_draw_row(&flow, BUTTON_COURSES, selected == BUTTON_COURSES, text_of(TEXT_MORE_LESSONS),
                  "");
}

void summary_open(struct app *app, const struct course *course)
{
    static const struct screen screen = {
        .keys = list_keys, .key = on_key, .click = on_click, .draw = draw};

    app->courses = (struct courses_state){course, BUTTON_PLAY};
    app_push(app, &screen);
}
