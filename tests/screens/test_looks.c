/* Every size and every look. */
#include <string.h>

#include "base/utf8.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

static const struct size sizes[] = {{60, 16}, {80, 24}, {100, 36}, {120, 40}, {160, 50}, {200, 60}};

static struct app *game_at_size(const struct game *game, const char *keys, struct size size,
                                struct look look)
{
    struct app *app = driver_game(game, keys);

    app->stack.canvas.look = look;
    driver_resize(app, size.width, size.height);
    return app;
}

static struct rect area_of_cell(const struct canvas *canvas, int cell)
{
    struct point first = {canvas->size.width, canvas->size.height};
    struct point last = {-1, -1};

    for (int y = 0; y < canvas->size.height; y++)
        for (int x = 0; x < canvas->size.width - 28; x++) {
            const struct target target = canvas_at(canvas, x, y)->target;
            if (target.kind == TARGET_CELL && target.value == cell) {
                first = (struct point){min_of(first.x, x), min_of(first.y, y)};
                last = (struct point){max_of(last.x, x), max_of(last.y, y)};
            }
        }
    CHECK(last.x >= 0);
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

TEST(every_cell_takes_two_clicks_at_every_size)
{
    for (size_t g = 0; game_at(g); g++) {
        struct app *app = driver_game(game_at(g), "");
        game_move moves[GAME_MAX_MOVES];
        const size_t count = history_legal_moves(match_history(&app->session.match), moves);

        for (size_t i = 0; i < COUNT(sizes) * count; i += 1 + i / count) {
            driver_resize(app, sizes[i / count].width, sizes[i / count].height);

            const struct rect middle = rect_centred(
                area_of_cell(&app->stack.canvas, moves[i % count]), (struct size){1, 1});
            const struct input click = {.kind = INPUT_CLICK, .click = {middle.x, middle.y}};
            driver_input(app, click);

            const struct scene scene = driver_scene(app);
            CHECK_INT(scene_find(&scene, MARK_CURSOR), moves[i % count]);
            CHECK_TEXT(driver_moves(app), "");
            driver_input(app, click);
            CHECK_INT(history_move(match_history(&app->session.match), 0), moves[i % count]);
            driver_keys(app, "u");
        }
    }
}

TEST(a_larger_window_gets_larger_cells)
{
    for (size_t g = 0; game_at(g); g++)
        for (size_t i = 1; i < COUNT(sizes); i++) {
            const struct look look = {.charset = CHARSET_UNICODE, .depth = DEPTH_256};
            CHECK(
                area_of_cell(&game_at_size(game_at(g), "", sizes[i], look)->stack.canvas, 0).width >
                area_of_cell(&game_at_size(game_at(g), "", sizes[i - 1], look)->stack.canvas, 0)
                    .width);
        }
}

/* The glyphs of a cell and its surroundings: all that a user with no colour can go by. */
static const char *looks_of(const struct game *game, const char *keys, const char *name,
                            struct size size, enum charset charset)
{
    struct app *app =
        game_at_size(game, keys, size, (struct look){.charset = charset, .depth = DEPTH_NONE});
    game_move cell = 0;
    char *text = test_allocate(1024);

    driver_wait(app, 1000); /* any moment passes, and the pulse comes round */
    CHECK_INT(game->parse(name, &cell), REFUSAL_NONE);
    const struct rect area = rect_inset(area_of_cell(&app->stack.canvas, cell), -1,
                                        size.height > 24 && game == &nodino_game ? -1 : 0);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            utf8_append(text, 1024, canvas_at(&app->stack.canvas, x, y)->code);
    driver_stop(app);
    return text;
}

static void check_all_differ(const struct game *game, const char *cell, const char *const states[],
                             size_t count)
{
    for (size_t i = 0; i < COUNT(sizes) * 3; i++) {
        const char *seen[8];

        for (size_t a = 0; a < count; a++) {
            seen[a] = looks_of(game, states[a], cell, sizes[i / 3], (enum charset)(i % 3));
            for (size_t b = 0; b < a; b++)
                if (strcmp(seen[a], seen[b]) == 0)
                    test_fail(HERE, "at width %d, \"%s\" looks like \"%s\"", sizes[i / 3].width,
                              states[a], states[b]);
        }
    }
}

TEST(with_no_colour_every_state_of_a_cell_still_has_its_own_look)
{
    static const char *const nodino[] = {"", "55", "55 ", "55 51 ", "15 55 51 "};
    static const char *const bollox[] = {"",
                                         "f5",
                                         "f5 ",
                                         "f5 a1 ",
                                         "a1 f5 a2 ",
                                         "h5 f5 a1 g5 e5 ",
                                         "h5 f5 a1 g5 e5xf5 ",
                                         "f3 a1 f4 a3 f5 a5 f6 k6 f7 "};

    check_all_differ(&nodino_game, "55", nodino, COUNT(nodino));
    check_all_differ(&bollox_game, "f5", bollox, COUNT(bollox));
}

TEST(with_the_number_pad_option_digits_are_only_places)
{
    struct app *app = driver_start();

    app->stack.has_numpad = true;
    driver_open_game(app, &nodino_game);
    driver_keys(app, "59 53");
    CHECK_HAS(driver_screen(app), "┃ 7 │ 8 │ 9 ┃");
    driver_keys(app, " ");
    CHECK_TEXT(driver_moves(app), "53 39");
}
