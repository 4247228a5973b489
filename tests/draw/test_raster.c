/* Shapes become pixels. */
#include <string.h>

#include "draw/pixels/raster.h"
#include "support/test.h"

enum {
    SIDE = 64,
    WHITE = 0xFFFFFF,
};

static const struct fit as_it_is = {1, {0, 0}};

static struct raster blank(struct rect area)
{
    return (struct raster){
        area, test_allocate((size_t)area.width * (size_t)area.height * sizeof(uint32_t))};
}

/* In the middle, over black. */
static struct raster drawn(struct shape shape)
{
    const struct raster raster = blank((struct rect){0, 0, SIDE, SIDE});

    shape.at = (struct vector){32.3F, 31.6F};
    shape.colour = shape.colour ? shape.colour : WHITE;
    raster_draw(raster, &(struct picture){.shapes = &shape, .count = 1}, as_it_is, 0);
    return raster;
}

static void check_area(struct shape shape, double area)
{
    const struct raster raster = drawn(shape);
    double ink = 0;

    for (int i = 0; i < SIDE * SIDE; i++)
        ink += (raster.pixels[i] & 0xFF) / 255.0;
    test_note("kind %d has an area of %f, not %f", shape.kind, ink, area);
    CHECK(ink > 0.97 * area && ink < 1.03 * area);
}

TEST(raster_gives_each_shape_as_much_ink_as_its_area)
{
    const double pi = 3.14159;

    check_area((struct shape){SHAPE_DISC, .radius = 20}, pi * 400);
    check_area((struct shape){SHAPE_DISC, .radius = 20, .blur = 8}, pi * 400);
    check_area((struct shape){SHAPE_DISC, .radius = 20, .transparency = 153}, 0.4 * pi * 400);
    check_area((struct shape){SHAPE_DISC, .radius = 20, .outline = 3}, pi * 40 * 3);
    check_area((struct shape){SHAPE_DISC, .radius = 20, .outline = 0.5F}, pi * 40 * 0.5);
    check_area((struct shape){SHAPE_HEXAGON, .radius = 20}, 2.598 * 400);
    check_area((struct shape){SHAPE_HEXAGON, .radius = 20, .outline = 2}, 6 * 20 * 2);
    check_area((struct shape){SHAPE_BOX, .reach = {20, 10}, .radius = 10}, 400 + pi * 100);
    check_area((struct shape){SHAPE_STROKE, .reach = {12, -16}, .radius = 3}, 40 * 6 + pi * 9);
}

TEST(raster_lights_a_disc_from_the_upper_left)
{
    const struct raster stone =
        drawn((struct shape){SHAPE_DISC, .radius = 20, .colour = 0x101010, .light = 0x909090});

    CHECK(*raster_at(stone, 25, 23) >= 0x808080);
    for (int step = 0; step < 18; step += 3)
        CHECK(*raster_at(stone, 25 + step, 23 + step) > *raster_at(stone, 28 + step, 26 + step));
}

TEST(raster_has_a_glyph_of_its_own_for_each_character_of_a_label)
{
    static const char codes[] = "0123456789abcdefghijkXO!?= ";
    struct raster glyphs[COUNT(codes)];

    for (size_t i = 0; codes[i]; i++) {
        glyphs[i] = drawn((struct shape){SHAPE_LABEL, .radius = 4.5F, .label = {codes[i]}});
        for (size_t other = 0; other < i; other++)
            CHECK(memcmp(glyphs[i].pixels, glyphs[other].pixels, sizeof(uint32_t[SIDE][SIDE])) !=
                  0);
    }
}

static float random_up_to(uint64_t *seed, size_t most)
{
    return (float)test_random(seed, 100 * most) / 100;
}

static struct shape random_shape(uint64_t *seed)
{
    struct shape shape = {(enum shape_kind)test_random(seed, SHAPE_LABEL + 1), .label = "jg8"};
    float *const sizes[] = {&shape.at.x, &shape.at.y, &shape.reach.x, &shape.reach.y,
                            &shape.radius};

    for (size_t i = 0; i < COUNT(sizes); i++)
        *sizes[i] = random_up_to(seed, i < 2 ? SIDE : 16);
    shape.outline = test_random(seed, 2) ? random_up_to(seed, 4) : 0;
    shape.blur = test_random(seed, 2) ? random_up_to(seed, 8) : 0;
    shape.colour = test_random(seed, WHITE);
    shape.light = test_random(seed, 2) * WHITE;
    shape.transparency = (uint8_t)test_random(seed, 200);
    return shape;
}

/* A single pixel is worked out by itself, so this also checks the runs that are skipped. */
TEST(raster_gives_any_part_the_pixels_of_the_whole)
{
    const struct fit fit = {1.3F, {-3.2F, 0.7F}};
    const struct raster whole = blank((struct rect){0, 0, SIDE, SIDE});
    struct shape shapes[8];
    const struct picture picture = {.shapes = shapes, .count = COUNT(shapes)};

    for (uint64_t seed = 1, round = 0; round < 30; round++) {
        for (size_t i = 0; i < COUNT(shapes); i++)
            shapes[i] = random_shape(&seed);
        raster_draw(whole, &picture, fit, 0x123456);
        for (int i = 0; i < SIDE * SIDE; i++) {
            uint32_t pixel = 0;

            raster_draw((struct raster){{i % SIDE, i / SIDE, 1, 1}, &pixel}, &picture, fit,
                        0x123456);
            CHECK_INT(pixel, whole.pixels[i]);
        }
    }
}
