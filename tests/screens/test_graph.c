/* The review's graph, as text and as a picture. */
#include "screens/widgets/graph.h"
#include "support/test.h"

/* The first side is sure to win before the only move, and the second after it. */
static void draw_turnabout(struct canvas *canvas, const struct game *game)
{
    struct reviewed plies[] = {{.judged.side = SIDE_FIRST, .worth.chance = CHANCE_CERTAIN},
                               {.judged.side = SIDE_SECOND, .worth.chance = CHANCE_CERTAIN}};
    const struct review review = {.plies = plies, .count = COUNT(plies)};

    CHECK(canvas_resize(canvas, (struct size){34, 22}));

    struct flow flow = flow_start(canvas, (struct rect){0, 0, 34, 22});
    graph_draw(&flow, &review, kit_of(game), 0);
    CHECK(!canvas->spilled);
}

TEST(graph_in_text_is_black_and_white_on_a_ground_of_its_own)
{
    struct canvas canvas = {.look.depth = DEPTH_256};

    draw_turnabout(&canvas, &bollox_game);

    const struct glyph *above = canvas_at(&canvas, 4, 1);
    const struct glyph *below = canvas_at(&canvas, 33, 2);
    CHECK(above->code == U'█' && below->code == U'█');
    CHECK_INT(above->style.ink & 0xFFFFFF, 0);
    CHECK_INT(below->style.ink & 0xFFFFFF, 0xFFFFFF);
    CHECK(canvas_at(&canvas, 4, 2)->style.paper != COLOUR_DEFAULT);
    CHECK(canvas_at(&canvas, 4, 0)->code == U'▄' && canvas_at(&canvas, 33, 3)->code == U'▀');
    CHECK_INT(canvas.picture_count, 0);
    canvas_free(&canvas);
}

TEST(graph_takes_its_ground_from_the_theme)
{
    for (size_t i = 0; game_at(i); i++) {
        colour_code grounds[THEME_PRINT];

        for (enum theme theme = THEME_DEFAULT; theme < THEME_PRINT; theme++) {
            struct canvas canvas = {.look = {.depth = DEPTH_256, .theme = theme}};

            draw_turnabout(&canvas, game_at(i));
            grounds[theme] = canvas_at(&canvas, 4, 2)->style.paper;
            canvas_free(&canvas);
        }
        CHECK(grounds[THEME_DARK] != grounds[THEME_DEFAULT]);
        CHECK(grounds[THEME_CONTRAST] != grounds[THEME_DEFAULT]);
    }
}

/* Above the middle is negative. */
static float height_of(const struct picture *picture, colour_code colour)
{
    for (size_t i = 0; i < picture->count; i++)
        if (picture->shapes[i].colour == (uint32_t)(colour & 0xFFFFFF))
            return picture->shapes[i].at.y - picture->size.y / 2;
    test_fail(HERE, "no bar has that colour");
}

TEST(graph_is_a_picture_in_the_colours_of_the_pieces)
{
    struct canvas canvas = {.look = {.depth = DEPTH_256, .cell = {11, 22}}};

    draw_turnabout(&canvas, &nodino_game);
    CHECK_INT(canvas.picture_count, 1);
    CHECK(height_of(&canvas.pictures[0].picture, COLOUR_FIRST) < -10);
    CHECK(height_of(&canvas.pictures[0].picture, COLOUR_SECOND) > 10);

    const struct rect area = canvas.pictures[0].area;
    for (int i = 0; i < area.width * area.height; i++)
        CHECK_INT(canvas_at(&canvas, area.x + i % area.width, area.y + i / area.width)->code, ' ');
    canvas_free(&canvas);
}
