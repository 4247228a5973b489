/* The marks that explain a position: each shows on every board, and by more than its colour. */
#include <stdlib.h>
#include <string.h>

#include "board/kit.h"
#include "draw/pixels/raster.h"
#include "games/nodino/text/symbols.h"
#include "support/games.h"
#include "support/test.h"

enum {
    SCALES = 6,
    LOOKS = 3 * (DEPTH_DIRECT + 1),
    SIDE = 160, /* of a picture, in pixels */
    GREY_STEP = 24,
};

static const struct sample {
    const struct game *game;
    const char *moves, *empty, *held;
} samples[] = {{&nodino_game, "55 51 15", "58", "51"}, {&bollox_game, BOLLOX_CLASSIC, "c4", "f5"}};

static const enum mark_kind kinds[] = {MARK_HINT, MARK_POINT, MARK_AREA, MARK_GHOST, MARK_MISTAKE};

static game_move move_of(const struct game *game, const char *text)
{
    game_move move = 0;

    CHECK_INT(game->parse(text, &move), REFUSAL_NONE);
    return move;
}

/* One past the last kind is no mark. */
static struct scene marked(const struct sample *sample, size_t kind, const char *cell)
{
    struct scene scene = scene_of(history_position(games_after(sample->game, sample->moves)));
    const game_move move = move_of(sample->game, cell);

    if (kind < COUNT(kinds) && kinds[kind] == MARK_GHOST)
        scene_add_line(&scene, SIDE_FIRST, &move, 1);
    else if (kind < COUNT(kinds))
        scene_add(&scene, kinds[kind], move);
    return scene;
}

/* A hash of all that is drawn but its colours. */
static uint64_t shape_of(const struct game *game, const struct scene *scene, int scale, int look)
{
    const struct board *board = &kit_of(game)->board;
    struct canvas canvas = {
        .look = {.charset = (enum charset)(look % 3), .depth = (enum colour_depth)(look / 3)}};
    uint64_t hash = 0;

    CHECK(canvas_resize(&canvas, board->size(scale)));
    board->draw(&canvas, (struct point){0, 0}, scale, scene);
    CHECK(!canvas.spilled);
    for (int i = 0; i < canvas.size.width * canvas.size.height; i++)
        hash = (hash * 31 + canvas.glyphs[i].code) * 31 + canvas.glyphs[i].style.emphasis;
    canvas_free(&canvas);
    return hash;
}

TEST(no_two_marks_look_alike_on_any_text_board_even_without_their_colours)
{
    for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++)
        for (int i = 0; i < SCALES * LOOKS; i++) {
            uint64_t shapes[COUNT(kinds) + 1];

            for (size_t kind = 0; kind < COUNT(shapes); kind++) {
                const struct scene scene = marked(sample, kind, sample->empty);

                shapes[kind] = shape_of(sample->game, &scene, i % SCALES, i / SCALES);
                for (size_t other = 0; other < kind; other++) {
                    test_note("%s, board %d: marks %zu and %zu", sample->game->name, i, kind,
                              other);
                    CHECK(shapes[kind] != shapes[other]);
                }
            }
        }
}

TEST(a_piece_can_be_pointed_at_blamed_or_hidden_by_a_ghost)
{
    for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++)
        for (size_t kind = 0; kind < COUNT(kinds); kind++) {
            const struct scene plain = marked(sample, COUNT(kinds), sample->held);
            const struct scene scene = marked(sample, kind, sample->held);

            for (int i = 0; i < 2 * LOOKS; i++)
                CHECK((shape_of(sample->game, &scene, i % 2, i / 2) ==
                       shape_of(sample->game, &plain, i % 2, i / 2)) == (kinds[kind] == MARK_AREA));
        }
}

static const uint32_t *painted(const struct game *game, const struct scene *scene)
{
    const struct raster raster = {{0, 0, SIDE, SIDE},
                                  test_allocate(sizeof(uint32_t) * SIDE * SIDE)};
    struct picture picture = {.count = 0};

    kit_of(game)->board.paint(&picture, (struct look){.theme = THEME_PRINT}, scene);
    raster_draw(raster, &picture, picture_fit(&picture, (struct vector){SIDE, SIDE}), 0xFFFFFF);
    picture_free(&picture);
    return raster.pixels;
}

TEST(no_two_marks_look_alike_in_a_picture_in_black_and_white)
{
    for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++) {
        const uint32_t *pictures[COUNT(kinds) + 1];

        for (size_t kind = 0; kind < COUNT(pictures); kind++) {
            const struct scene scene = marked(sample, kind, sample->empty);

            pictures[kind] = painted(sample->game, &scene);
            for (size_t other = 0; other < kind; other++) {
                int differing = 0;

                for (int i = 0; i < SIDE * SIDE; i++)
                    differing +=
                        abs((uint8_t)pictures[kind][i] - (uint8_t)pictures[other][i]) > GREY_STEP;
                CHECK(differing > 16);
            }
        }
    }
}

static const char *printed(const struct game *game, const struct scene *scene)
{
    FILE *stream = fopen(test_path("board"), "w");

    CHECK(stream && scene_print(stream, &kit_of(game)->board, scene));
    fclose(stream);
    return test_read_file(test_path("board"));
}

TEST(a_ghost_crosses_out_the_stone_that_it_takes_until_another_stands_there)
{
    const struct game *game = &bollox_game;
    const game_move line[] = {move_of(game, "e5xe6"), move_of(game, "a2"), move_of(game, "e6")};
    struct scene scene = scene_of(history_position(games_after(game, BOLLOX_CLASSIC)));

    scene_add_line(&scene, SIDE_FIRST, line, 2);
    CHECK_HAS(printed(game, &scene), "1xOxO #");
    scene.mark_count = 0;
    scene_add_line(&scene, SIDE_FIRST, line, 3);
    CHECK_HAS(printed(game, &scene), "1 3 O #");
}

TEST(a_small_board_is_pointed_at_as_a_whole_or_for_a_cell_that_it_hides)
{
    struct scene scene = scene_of(history_position(games_after(&nodino_game, NODINO_FREE_MOVE)));

    scene_add(&scene, MARK_POINT_BOARD, move_of(&nodino_game, "81"));
    scene_add(&scene, MARK_POINT, move_of(&nodino_game, "35"));
    scene_add(&scene, MARK_POINT, move_of(&nodino_game, "53"));
    CHECK_HAS(printed(&nodino_game, &scene), "+8+");
    CHECK_HAS(printed(&nodino_game, &scene), "+3+");
    CHECK_LACKS(printed(&nodino_game, &scene), "+5+");
}

TEST(the_area_of_a_move_holds_it_and_only_cells_that_can_be_played)
{
    uint64_t seed = 1;

    for (int round = 0; round < 200; round++) {
        const struct game *game = samples[round % 2].game;
        struct history *history = games_after(game, "-");
        struct area area;
        bool is_held = false;

        games_play_randomly(history, &seed, 1 + (size_t)round / 8);
        if (history_outcome(history).ending != ENDING_NONE)
            continue;

        const game_move move = games_random_move(history, &seed);
        CHECK(*kit_of(game)->area(history_position(history), move, &area).text);
        for (int i = 0; i < area.count; i++) {
            char name[GAME_MOVE_SIZE];

            game->format((game_move)area.cells[i], name);
            CHECK_HAS(games_legal(history), name);
            is_held |= area.cells[i] == game_move_cell(move);
        }
        CHECK(is_held);
    }
}

TEST(a_ghost_and_a_hint_both_show_in_one_cell)
{
    enum {
        HINT,
        GHOST = 3
    }; /* in `kinds` */

    for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++) {
        const game_move move = move_of(sample->game, sample->empty);
        const struct scene hint = marked(sample, HINT, sample->empty);
        const struct scene ghost = marked(sample, GHOST, sample->empty);
        struct scene both = hint;
        struct scene reversed = ghost;

        scene_add_line(&both, SIDE_FIRST, &move, 1);
        scene_add(&reversed, MARK_HINT, move);
        CHECK_HAS(printed(sample->game, &both), ">1<");
        for (int i = 0; i < SCALES * LOOKS; i++) {
            const uint64_t shape = shape_of(sample->game, &both, i % SCALES, i / SCALES);

            CHECK(shape == shape_of(sample->game, &reversed, i % SCALES, i / SCALES));
            CHECK(shape != shape_of(sample->game, &hint, i % SCALES, i / SCALES));
            CHECK(shape != shape_of(sample->game, &ghost, i % SCALES, i / SCALES));
        }
    }
}

TEST(a_mistake_shows_under_a_ghost_that_takes_its_cell)
{
    enum {
        GHOST = 3,
        MISTAKE
    }; /* in `kinds` */

    for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++) {
        const game_move move = move_of(sample->game, sample->empty);
        const struct scene ghost = marked(sample, GHOST, sample->empty);
        struct scene both = marked(sample, MISTAKE, sample->empty);

        scene_add_line(&both, SIDE_FIRST, &move, 1);
        CHECK_HAS(printed(sample->game, &both), "?");
        CHECK(memcmp(painted(sample->game, &both), painted(sample->game, &ghost),
                     sizeof(uint32_t) * SIDE * SIDE) != 0);
        for (int i = 0; i < SCALES * LOOKS; i++)
            CHECK(shape_of(sample->game, &both, i % SCALES, i / SCALES) !=
                  shape_of(sample->game, &ghost, i % SCALES, i / SCALES));
    }
}

TEST(each_large_symbol_leaves_a_mark_at_any_size)
{
    for (int height = 1; height <= 12; height++)
        for (int look = 0; look < 3 * 3; look++) {
            struct canvas canvas = {.look.charset = (enum charset)(look % 3)};
            const struct size size = {2 * height + 1, height};
            int marked_cells = 0;

            test_note("height %d, look %d", height, look);
            CHECK(canvas_resize(&canvas, size));
            symbol_draw(&canvas, (struct rect){0, 0, size.width, height}, STYLE_PLAIN,
                        (enum symbol)(look / 3));
            for (int i = 0; i < size.width * height; i++)
                marked_cells += canvas.glyphs[i].code != ' ';
            CHECK(marked_cells > 0);
            canvas_free(&canvas);
        }
}
