#include "support/driver.h"
#include "support/coaching.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "screens/widgets/layout.h"
#include "support/games.h"
#include "support/keys.h"
#include "support/test.h"

static const struct {
    const char *name;
    uint8_t key;
} named_keys[] = {
    {"Enter", PRESS_ENTER},   {"Escape", PRESS_ESCAPE},   {"BSpace", PRESS_BACKSPACE},
    {"Space", ' '},           {"Tab", PRESS_TAB},         {"BTab", PRESS_BACK_TAB},
    {"Up", PRESS_UP},         {"Down", PRESS_DOWN},       {"Left", PRESS_LEFT},
    {"Right", PRESS_RIGHT},   {"Home", PRESS_HOME},       {"End", PRESS_END},
    {"PPage", PRESS_PAGE_UP}, {"NPage", PRESS_PAGE_DOWN}, {"DC", PRESS_DELETE},
    {"F1", PRESS_F1},         {"Centre", PRESS_CENTRE},   {"C-u", 'U' - '@'},
    {"C-w", 'W' - '@'},
};

enum {
    MOST_APPS = 64,
    MOST_ROWS = 100, /* that driver_select looks through */
};

static struct app *apps[MOST_APPS];
static size_t app_count;

static void app_free(struct app *app)
{
    stack_free(&app->stack);
    session_free(&app->session);
}

/* No saving thread may still be writing when the scratch folder is removed. */
static void free_apps(void)
{
    while (app_count)
        app_free(apps[--app_count]);
}

static void driver_keep(struct app *app)
{
    static bool is_registered;

    CHECK(app_count < MOST_APPS && (is_registered || atexit(free_apps) == 0));
    is_registered = true;
    apps[app_count++] = app;
}

struct app *driver_start(void)
{
    struct app *app = test_allocate(sizeof *app);
    const struct settings settings = settings_load(test_allocate(sizeof(struct settings_report)));

    session_init(&app->session, &settings, 0, NULL);
    stack_init(&app->stack, &app->session);
    app->session.match.services.reply_pause = 500;
    driver_keep(app);
    coaching_hurry(&app->session.coach, 3000);
    app->stack.canvas.look = (struct look){.charset = CHARSET_UNICODE, .depth = DEPTH_256};
    CHECK(canvas_resize(&app->stack.canvas, (struct size){80, 24}));
    return app;
}

void driver_stop(struct app *app)
{
    CHECK(app_count && apps[app_count - 1] == app);
    app_free(apps[--app_count]);
}

void driver_open_game(struct app *app, const struct game *game)
{
    game_open_at(&app->stack, session_start_game(&app->session, game, NULL));
}

struct app *driver_game(const struct game *game, const char *keys)
{
    struct app *app = driver_start();

    driver_open_game(app, game);
    driver_keys(app, keys);
    return app;
}

static size_t append_row(const struct canvas *canvas, int y, int from, char *text)
{
    size_t length = 0;

    for (int x = from; x < canvas->size.width; x++) {
        const struct glyph *glyph = canvas_at(canvas, x, y);
        if (glyph->code)
            length += utf8_encode(glyph->code, text + length);
        if (glyph->accent)
            length += utf8_encode(glyph->accent, text + length);
    }
    while (length && text[length - 1] == ' ')
        length--;
    text[length] = '\0';
    return length;
}

static char *room_for(const struct canvas *canvas)
{
    return test_allocate((size_t)((canvas->size.width + 1) * canvas->size.height) * 8 + 1);
}

static const char *text_of_canvas(const struct canvas *canvas)
{
    char *text = room_for(canvas);
    char *end = text;

    for (int y = 0; y < canvas->size.height; y++) {
        end += append_row(canvas, y, 0, end);
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

static void draw(struct app *app)
{
    if (!stack_is_running(&app->stack))
        return;
    stack_draw(&app->stack);
    if (app->stack.canvas.spilled)
        test_fail(HERE, "something does not fit:\n%s", text_of_canvas(&app->stack.canvas));
}

void driver_input(struct app *app, struct input event)
{
    stack_handle(&app->stack, event, app->stack.now);
    if (app->session.coach.job && stack_is_running(&app->stack)) { /* the loop would be woken */
        coach_wait(&app->session.coach);
        stack_handle(&app->stack, (struct input){.kind = INPUT_TICK}, app->stack.now);
    }
    saver_flush(
        &app->session.saver); /* so that a check sees the disk, and any warning, as they will be */
    draw(app);
}

void driver_resize(struct app *app, int width, int height)
{
    CHECK(canvas_resize(&app->stack.canvas, (struct size){width, height}));
    driver_input(app, (struct input){.kind = INPUT_RESIZE});
}

static uint32_t key_named(const char *name)
{
    for (size_t i = 0; i < COUNT(named_keys); i++)
        if (strcmp(name, named_keys[i].name) == 0)
            return named_keys[i].key;

    const uint32_t key = utf8_next(&name);
    CHECK(*name == '\0');
    return key;
}

static void press(struct app *app, const char *name)
{
    CHECK(stack_is_running(&app->stack));
    driver_input(app, (struct input){.kind = INPUT_KEY, .key = key_named(name)});
}

static void press_in_a_hurry(struct app *app, const char *name)
{
    stack_handle(&app->stack, (struct input){INPUT_KEY, .key = key_named(name)}, app->stack.now);
}

static void run(struct app *app, const char *script, void (*send)(struct app *, const char *))
{
    while (*script) {
        const char *name = keys_next(&script);
        const char *label = keys_label(name);

        for (int rows = 0; label && !strstr(driver_selection(app), label); rows++) {
            if (rows == MOST_ROWS)
                test_fail(HERE, "no row has \"%s\":\n%s", label, driver_screen(app));
            send(app, "Down");
        }
        if (!label || *name == '=')
            send(app, label ? "Enter" : name);
    }
}

void driver_keys(struct app *app, const char *script)
{
    run(app, script, press);
}

void driver_hurry(struct app *app, const char *script)
{
    run(app, script, press_in_a_hurry);
}

void driver_paste(struct app *app, const char *text)
{
    driver_input(app, (struct input){INPUT_PASTE, .text = text});
}

void driver_wait(struct app *app, milliseconds time)
{
    for (const milliseconds end = app->stack.now + time; app->stack.now < end;) {
        const milliseconds deadline = stack_deadline(&app->stack);

        CHECK(deadline > app->stack.now); /* or the loop would spin */
        app->stack.now = deadline < end ? deadline : end;
        driver_input(app, (struct input){.kind = INPUT_TICK});
    }
}

struct point driver_find(struct app *app, const char *text)
{
    char *row = room_for(&app->stack.canvas);

    draw(app);
    for (int y = app->stack.canvas.size.height - 1; y >= 0; y--)
        for (int x = app->stack.canvas.size.width - 1; x >= 0; x--) {
            append_row(&app->stack.canvas, y, x, row);
            if (strncmp(row, text, strlen(text)) == 0)
                return (struct point){x, y};
        }
    test_fail(HERE, "\"%s\" is not on the screen:\n%s", text, driver_screen(app));
}

void driver_click_text(struct app *app, const char *text)
{
    driver_input(app, (struct input){.kind = INPUT_CLICK, .click = driver_find(app, text)});
}

const char *driver_selection(struct app *app)
{
    const struct canvas *canvas = &app->stack.canvas;
    char *row = room_for(canvas);

    draw(app);
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        const struct glyph *glyph = &canvas->glyphs[i];

        if ((glyph->code == U'▶' || glyph->code == U'►' || glyph->code == '>') &&
            (glyph->target.kind == TARGET_ITEM || glyph->target.kind == TARGET_BUTTON)) {
            append_row(canvas, i / canvas->size.width, i % canvas->size.width, row);
            i += canvas->size.width - 1 - i % canvas->size.width; /* a value may have a '>' too */
        }
    }
    return row;
}

void driver_select(struct app *app, const char *label)
{
    driver_keys(app, test_format("<@%s>", label));
}

void driver_choose(struct app *app, const char *label)
{
    driver_keys(app, test_format("<=%s>", label));
}

void driver_click_cell(struct app *app, int cell)
{
    const struct canvas *canvas = &app->stack.canvas;

    draw(app);
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++)
        if (canvas->glyphs[i].target.kind == TARGET_CELL &&
            canvas->glyphs[i].target.value == cell) {
            driver_input(app,
                         (struct input){.kind = INPUT_CLICK,
                                        .click = {i % canvas->size.width, i / canvas->size.width}});
            return;
        }
    test_fail(HERE, "cell %d is not on the screen", cell);
}

const char *driver_screen(struct app *app)
{
    CHECK(stack_is_running(&app->stack));
    draw(app);
    return text_of_canvas(&app->stack.canvas);
}

const char *driver_panel(struct app *app)
{
    const union position start = nodino_game.start();
    const struct scene scene = scene_of(&start);
    const int left =
        layout_draw_board(&app->stack.canvas, &kit_of(&nodino_game)->board, &scene).area.x;
    char *text = room_for(&app->stack.canvas);
    char *end = text;

    CHECK(stack_is_running(&app->stack));
    draw(app);
    for (int y = 0; y < app->stack.canvas.size.height - 1; y++) {
        const size_t length = append_row(&app->stack.canvas, y, left, end);
        end += length;
        if (length)
            *end++ = ' ';
    }
    *end = '\0';
    return text;
}

static const struct board_screen *board_on_top(const struct app *app)
{
    const struct screen *top = app->stack.top;

    return top && top->type->draw == board_draw ? (const struct board_screen *)top : NULL;
}

struct scene driver_scene(const struct app *app)
{
    struct scene scene;

    CHECK(board_on_top(app));
    board_scene(board_on_top(app), &scene);
    return scene;
}

const struct history *driver_history(const struct app *app)
{
    return board_on_top(app) ? board_on_top(app)->picker.history : NULL;
}

const char *driver_moves(const struct app *app)
{
    return games_played(match_history(&app->session.match));
}

struct app *driver_resume(const char *path)
{
    struct app *app = driver_start();
    struct loaded_game loaded;
    struct load_error error;

    CHECK(saved_load(path, NULL, &loaded, &error));
    match_resume(&app->session.match, &loaded);
    game_open(&app->stack, "");
    return app;
}

struct app *driver_menu(const char *keys)
{
    struct app *app = driver_start();

    menu_open(&app->stack);
    driver_keys(app, keys);
    return app;
}

bool driver_await_coach(struct lines *lines)
{
    CHECK(lines->session->coach.job);
    coach_wait(&lines->session->coach);
    return true;
}
