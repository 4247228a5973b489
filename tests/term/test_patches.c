/* Pictures are encoded, decoded again, and their pixels checked. */
#include <stdlib.h>
#include <string.h>

#include "support/driver.h"
#include "support/test.h"
#include "support/viewer.h"

enum {
    BACKGROUND = 0x102030,
};

static const struct size usual_cell = {11, 22};
static const enum graphics protocols[] = {GRAPHICS_SIXEL, GRAPHICS_KITTY};

static struct medium medium_of(enum graphics protocol, struct size cell)
{
    return (struct medium){protocol, .cell = {(float)cell.width, (float)cell.height},
                           .has_background = true, .background = BACKGROUND, .registers = 256};
}

static struct size cell_of(struct medium medium)
{
    return (struct size){(int)medium.cell.x, (int)medium.cell.y};
}

static struct app *game_of(const struct game *game, struct size cell, const char *keys)
{
    struct app *app = driver_game(game, keys);

    app->stack.canvas.look.cell = cell;
    stack_draw(&app->stack);
    CHECK_INT(app->stack.canvas.picture_count, 1);
    return app;
}

static struct viewer *shown_afresh(const struct canvas *canvas, struct medium medium)
{
    struct viewer *viewer = viewer_start(canvas->size, cell_of(medium));
    struct patches patches = {.count = 0};

    viewer->registers = medium.registers;
    viewer_show(viewer, &patches, canvas, medium);
    patches_free(&patches);
    return viewer;
}

static int difference(uint32_t a, uint32_t b)
{
    int most = 0;

    for (int shift = 0; shift < 24; shift += 8)
        most = max_of(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

/* Every pixel is as it was drawn, to within an error in each of red, green and blue. */
static void check_faithful(const struct canvas *canvas, struct medium medium, int error)
{
    struct viewer *viewer = viewer_start(canvas->size, cell_of(medium));
    struct patches patches = {.count = 0};

    viewer->registers = medium.registers;
    viewer_show(viewer, &patches, canvas, medium);

    const struct raster seen = viewer_pixels(viewer);
    const struct raster drawn = patches.pictures[0].tiles.raster;
    const struct rect cells = canvas->pictures[0].area;
    for (int y = 0; y < drawn.area.height; y++)
        for (int x = 0; x < drawn.area.width; x++) {
            const uint32_t got = *raster_at(seen, cells.x * cell_of(medium).width + x,
                                            cells.y * cell_of(medium).height + y);

            CHECK(difference(got == PIXEL_CLEAR ? BACKGROUND : got, *raster_at(drawn, x, y)) <=
                  error);
        }
    patches_free(&patches);
}

TEST(pictures_arrive_as_they_were_drawn_at_any_size_and_with_few_registers)
{
    static const struct size cells[] = {{11, 22}, {7, 13}, {26, 53}};
    struct medium vt340 = medium_of(GRAPHICS_SIXEL, usual_cell);

    for (size_t c = 0; c < COUNT(cells); c++) {
        struct app *app = game_of(&bollox_game, cells[c], "e5 f5 a1 k10 ");

        for (size_t p = 0; p < COUNT(protocols); p++)
            check_faithful(&app->stack.canvas, medium_of(protocols[p], cells[c]),
                           protocols[p] == GRAPHICS_SIXEL); /* its colours are in hundredths */
        driver_stop(app);
    }
    vt340.registers = 16;
    check_faithful(&game_of(&nodino_game, usual_cell, "53 35 ")->stack.canvas, vt340, 1);
}

TEST(pictures_in_whole_frames_are_one_image_each_and_close_to_what_was_drawn)
{
    const struct app *app = game_of(&bollox_game, usual_cell, "e5 f5 a1 k10 <Right>");

    for (size_t p = 0; p < COUNT(protocols); p++) {
        struct medium medium = medium_of(protocols[p], usual_cell);
        struct patches patches = {.count = 0};
        struct bytes bytes = {.data = NULL};

        medium.is_whole = true;
        check_faithful(&app->stack.canvas, medium, protocols[p] == GRAPHICS_SIXEL ? 32 : 0);
        patches_start(&patches, &app->stack.canvas, medium);
        patches_draw(&patches, &app->stack.canvas);
        CHECK(patches_next(&patches, &bytes) && !patches_next(&patches, &bytes));
        bytes_add(&bytes, '\0');
        CHECK_LACKS(strchr(bytes.data, 'H'), "\033["); /* the cursor moves before each image */
        bytes_free(&bytes);
        patches_free(&patches);
    }
}

/* A little to the side of a cell's centre, where a name or a dot may be. */
static uint32_t colour_in(struct raster seen, const struct canvas *canvas, int cell, float aside)
{
    const struct placed_picture *placed = &canvas->pictures[0];
    const struct rect area = placed->area;
    const struct fit fit =
        picture_fit(&placed->picture, (struct vector){(float)(area.width * usual_cell.width),
                                                      (float)(area.height * usual_cell.height)});
    const struct shape *shape = placed->picture.shapes;

    while (shape->target != cell + 1)
        CHECK(++shape < placed->picture.shapes + placed->picture.count);
    return *raster_at(
        seen, area.x * usual_cell.width + (int)(fit.origin.x + fit.scale * shape->at.x + aside),
        area.y * usual_cell.height + (int)(fit.origin.y + fit.scale * shape->at.y + aside));
}

static bool is_warm(uint32_t colour)
{
    return (int)(colour >> 16) > (int)(colour & 0xFF) + 40;
}

TEST(pictures_show_each_stone_of_bollox_in_its_cell)
{
    const struct app *app = game_of(&bollox_game, usual_cell, "e5 f5 a1 k10 f1 f10 c3 h7 ");
    const struct scene scene = driver_scene(app);
    const union position *position = scene.position;

    for (size_t p = 0; p < COUNT(protocols); p++) {
        const struct raster seen =
            viewer_pixels(shown_afresh(&app->stack.canvas, medium_of(protocols[p], usual_cell)));

        for (int place = 0; place < BOLLOX_ROWS * BOLLOX_NUMBERS; place++) {
            const int cell = bollox_cell(place / BOLLOX_NUMBERS, 1 + place % BOLLOX_NUMBERS);

            if (cell == GAME_NO_CELL)
                continue;

            const uint32_t colour = colour_in(seen, &app->stack.canvas, cell, 6);
            const enum side stone = bollox_stone(&position->bollox, cell);

            test_note("cell %d is %06x", cell, colour);
            if (stone == SIDE_NONE)
                CHECK(is_warm(colour) || cell == scene_find(&scene, MARK_CURSOR));
            else
                CHECK(difference(colour, stone == SIDE_FIRST ? 0 : 0xFFFFFF) < 64);
        }
    }
}

TEST(pictures_show_each_cross_of_nodino_in_its_cell)
{
    const struct app *app = game_of(&nodino_game, usual_cell, "53 35 51 19 97 72 ");
    const struct scene scene = driver_scene(app);
    const union position *position = scene.position;

    for (size_t p = 0; p < COUNT(protocols); p++) {
        const struct raster seen =
            viewer_pixels(shown_afresh(&app->stack.canvas, medium_of(protocols[p], usual_cell)));

        for (int cell = 0; cell < NODINO_CELLS * NODINO_CELLS; cell++) {
            const enum side mark =
                nodino_mark(&position->nodino, cell / NODINO_CELLS, cell % NODINO_CELLS);
            const uint32_t colour = colour_in(seen, &app->stack.canvas, cell, 0);

            test_note("cell %d is %06x", cell, colour);
            CHECK_INT(is_warm(colour),
                      mark == SIDE_FIRST || cell == scene_find(&scene, MARK_CURSOR));
        }
    }
}

static void check_patching(const struct game *game, struct medium medium)
{
    static const char *const keys[] = {"<Up>", "<Down>", "<Left>", "<Right>", "<Enter>", "<Enter>"};
    struct app *app = game_of(game, cell_of(medium), "");
    const struct canvas *canvas = &app->stack.canvas;
    struct viewer *viewer = viewer_start(canvas->size, cell_of(medium));
    struct patches patches = {.count = 0};

    for (uint64_t seed = 7, step = 1; step <= 120; step++) {
        driver_keys(app, keys[test_random(&seed, COUNT(keys))]);
        driver_wait(app, test_random(&seed, 300));
        stack_draw(&app->stack);
        viewer_show(viewer, &patches, canvas, medium);
        if (step % 40 == 0)
            CHECK(viewer_hash(viewer) == viewer_hash(shown_afresh(canvas, medium)));
    }
    CHECK(strlen(driver_moves(app)) > 30);
    CHECK_INT(viewer_show(viewer, &patches, canvas, medium), 0);
    patches_free(&patches);
    driver_stop(app);
}

TEST(pictures_patched_over_many_moves_equal_those_drawn_afresh)
{
    for (size_t p = 0; p < COUNT(protocols); p++) {
        struct medium medium = medium_of(protocols[p], (struct size){8, 17});

        check_patching(&nodino_game, medium);
        medium.allows_holes = true;
        medium.has_background = false;
        check_patching(&bollox_game, medium);
    }
}

TEST(pictures_send_only_what_has_changed)
{
    for (size_t p = 0; p < COUNT(protocols); p++) {
        const struct medium medium = medium_of(protocols[p], usual_cell);
        struct app *app = game_of(&bollox_game, usual_cell, "e5 ");
        struct viewer *viewer = viewer_start(app->stack.canvas.size, usual_cell);
        struct patches patches = {.count = 0};

        CHECK(viewer_show(viewer, &patches, &app->stack.canvas, medium) < 300000);
        driver_keys(app, "<Right>");

        const size_t step = viewer_show(viewer, &patches, &app->stack.canvas, medium);
        CHECK(step > 0 && step < 30000);
        patches_free(&patches);
        driver_stop(app);
    }
}
