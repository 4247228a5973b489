#include "ui/app.h"

#include <assert.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pulse.h"

void app_init(struct app *app, const struct settings *settings, void (*wake)(void))
{
    *app = (struct app){.settings = *settings, .computer = SIDE_NONE};
    coach_init(&app->coach, 0, wake);
    saver_init(&app->saver, wake);
    match_init(&app->match, &app->saver);
    progress_load(&app->progress);
}

void app_free(struct app *app)
{
    coach_free(&app->coach);
    review_free(&app->replay.review);
    puzzle_run_free(&app->puzzle.run);
    match_free(&app->match);
    saver_free(&app->saver);
    catalogue_free(&app->saved.catalogue);
    free(app->saved.rows);
    record_free(&app->replay.record);
    progress_free(&app->progress);
    lesson_run_free(&app->lesson.run);
    canvas_free(&app->canvas);
}

void app_push(struct app *app, const struct screen *screen)
{
    assert(app->depth < MOST_SCREENS);
    app->screens[app->depth++] = screen;
}

void app_pop(struct app *app)
{
    app->depth--;
}

const struct screen *app_screen(const struct app *app)
{
    return app->screens[app->depth - 1];
}

bool app_has_screen(const struct app *app, const struct screen *screen)
{
    for (int i = 0; i < app->depth; i++)
        if (app->screens[i] == screen)
            return true;
    return false;
}

void app_apply_language(const struct app *app)
{
    enum language language = app->system_language;

    text_find_language(app->settings.language, &language);
    text_set_language(language);
}

const char *app_player(const struct app *app, enum side side)
{
    const struct match *match = &app->match;
    const bool stays = match->has_players && (match->computer == SIDE_NONE || play_is_open(app));

    return stays && side != match->computer ? match_name(&match->record, side)
                                            : app->settings.names[side];
}

/* Not done by push and pop, since a screen that is only passed through need not prepare itself. */
static void enter_screen(struct app *app)
{
    if (!app_is_running(app) || app->entered == app_screen(app))
        return;
    coach_cancel(&app->coach); /* a screen asks again for what it still needs */
    app->entered = app_screen(app);
    if (app->entered->enter)
        app->entered->enter(app);
}

static struct keymap keys_in_force(const struct app *app)
{
    struct keymap map = {.count = 0};

    if (question_is_open(&app->question))
        question_keys(&map);
    else
        app_screen(app)->keys(app, &map);
    return map;
}

static uint32_t fold_key(uint32_t key)
{
    return key == PRESS_F1 ? '?' : (uint32_t)ascii_lower((int)key);
}

static void handle_key(struct app *app, uint32_t key)
{
    const struct keymap map = keys_in_force(app);
    const struct binding *binding = keymap_find(&map, fold_key(key));

    if (question_is_open(&app->question)) {
        const struct button button = question_key(&app->question, fold_key(key));
        if (button.run)
            button.run(app);
    } else if (binding) {
        binding->run(app);
    } else if (app_screen(app)->key) {
        app_screen(app)->key(app, map.takes_text ? key : fold_key(key));
    }
}

static void handle_click(struct app *app, struct point at)
{
    app_draw(app); /* earlier events may have changed what is there */

    const struct glyph *glyph = canvas_at(&app->canvas, at.x, at.y);
    const struct target target = glyph ? glyph->target : (struct target){TARGET_NONE, 0};
    const bool is_asking = question_is_open(&app->question);

    if (target.kind == TARGET_KEY) {
        handle_key(app, target.value);
    } else if (target.kind == TARGET_BUTTON) {
        app->question.selected = target.value;
        handle_key(app, PRESS_ENTER);
    } else if (target.kind != TARGET_NONE && !is_asking && app_screen(app)->click) {
        app_screen(app)->click(app, target);
    }
}

static void handle_input(struct app *app, struct event event)
{
    /* Nobody should play blind, so a window that is too small takes only the way out. */
    if (!layout_fits(app->canvas.size)) {
        if (event.kind == EVENT_KEY && fold_key(event.key) == 'q')
            app->depth = 0;
        return;
    }
    app->remark = phrase_of("");
    app->play.was_paused = app->match.is_paused;
    app->match.is_paused = false;
    if (event.kind == EVENT_KEY)
        handle_key(app, event.key);
    else
        handle_click(app, event.click);
}

static void tick(struct app *app)
{
    enter_screen(app);
    if (app_is_running(app) && app_screen(app)->tick)
        app_screen(app)->tick(app);
}

void app_handle(struct app *app, struct event event, milliseconds now)
{
    const bool is_in_game = play_is_open(app);

    app->now = now;
    if (match_tick(&app->match, now))
        play_run_out_of_time(app);
    if (event.kind == EVENT_QUIT)
        app->depth = 0;
    tick(app);
    if (app_is_running(app) && (event.kind == EVENT_KEY || event.kind == EVENT_CLICK))
        handle_input(app, event);
    app->match.is_paused |= event.kind == EVENT_SUSPEND || !is_in_game;
    tick(app);
    match_attend(&app->match, play_is_on_show(app) && layout_fits(app->canvas.size) &&
                                  !play_holds_computer(app));
}

static void draw_too_small(struct canvas *canvas)
{
    const struct size size = canvas->size;
    const struct phrase text =
        SAY(TEXT_TOO_SMALL, phrase_number((size_t)size.width).text,
            phrase_number((size_t)size.height).text, phrase_number(SMALLEST_WIDTH).text,
            phrase_number(SMALLEST_HEIGHT).text);
    struct flow flow = flow_start(canvas, (struct rect){0, 0, size.width, size.height});

    flow.y = max_of((size.height - flow_height(&flow, text.text)) / 2, 0);
    flow_text(&flow, STYLE_PLAIN, text.text);
    canvas->spilled = false; /* no window is too small for as much of this as fits */
}

void app_draw(struct app *app)
{
    enter_screen(app);
    canvas_clear(&app->canvas);
    if (!layout_fits(app->canvas.size)) {
        draw_too_small(&app->canvas);
        return;
    }

    const struct keymap map = keys_in_force(app);
    app_screen(app)->draw(app, &app->canvas);
    keymap_draw(&map, &app->canvas);
}

milliseconds app_deadline(const struct app *app)
{
    if (!layout_fits(app->canvas.size) || !app_screen(app)->deadline)
        return NEVER;
    return app_screen(app)->deadline(app);
}

void app_pulse(const struct app *app, struct scene *scene)
{
    if (app->settings.animation)
        scene->pulse = pulse_level(app->pulse_start, app->now);
}

milliseconds app_pulse_deadline(const struct app *app, const struct view *view)
{
    if (!view->pulses || !app->settings.animation)
        return NEVER;
    return pulse_next_frame(app->pulse_start, app->now);
}
