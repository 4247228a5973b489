/* What the boards' pictures show. They are compared in grey, so that hue alone tells nothing. */
#include <stdlib.h>
#include <string.h>

#include "draw/pixels/raster.h"
#include "games/nodino/kit.h"
#include "games/nodino/picture/picture.h"
#include "screens/widgets/layout.h"
#include "support/games.h"
#include "support/test.h"

enum {
    SIDE = 290,        /* of the smallest picture, in pixels */
    GREY_STEP = 24,    /* that an eye can see */
    FEWEST_PIXELS = 8, /* that make a difference */
    MOST_SHAPES = 600,
    LOOKS = 2 * (THEME_PRINT + 1),
};

static struct look look_at(int index)
{
    return (struct look){.theme = (enum theme)(index / 2), .is_light = index % 2};
}

static game_move move_of(const struct game *game, const char *text)
{
    game_move move = 0;

    CHECK_INT(game->parse(text, &move), REFUSAL_NONE);
    return move;
}

/* "moves; marks", where a mark is l(ast), c(ursor), h(int), o(ption) or s(elected) and a move. */
static struct scene scene_from(const struct game *game, const char *description)
{
    static const char kinds[] = {[MARK_LAST] = 'l',   [MARK_HINT] = 'h',   [MARK_CURSOR] = 'c',
                                 [MARK_CHOICE] = 'o', [MARK_CHOSEN] = 's', 0};
    const char *halves[2];
    const char *marks[MOST_MARKS];
    const bool has_marks = test_split(description, ';', halves, COUNT(halves)) == 2;
    const size_t count = has_marks ? test_split(halves[1], ' ', marks, COUNT(marks)) : 0;
    const struct history *history = games_after(game, halves[0]);
    struct scene scene = scene_of(history_position(history));

    scene.is_live = history_outcome(history).ending == ENDING_NONE;
    for (size_t i = 0; i < count; i++)
        scene_add(&scene, (enum mark_kind)(strchr(kinds, marks[i][0]) - kinds),
                  move_of(game, marks[i] + 1));
    return scene;
}

static struct rect area_of(const struct picture *picture, struct fit fit, int cell)
{
    for (size_t i = 0; i < picture->count; i++)
        if (picture->shapes[i].target == cell + 1)
            return raster_bounds(&picture->shapes[i], fit);
    test_fail(HERE, "no shape stands for cell %d", cell);
}

/* The pixels of a cell and of a margin round it. */
static struct raster view(const struct board *board, struct look look, struct scene scene, int cell,
                          int margin)
{
    struct picture picture = {.shapes = NULL};

    board->paint(&picture, look, &scene);

    const struct fit fit = picture_fit(&picture, (struct vector){SIDE, SIDE});
    const struct rect area = rect_inset(area_of(&picture, fit, cell), -margin, -margin);
    const struct raster raster = {
        area, test_allocate(sizeof(uint32_t) * (size_t)(area.width * area.height))};

    raster_draw(raster, &picture, fit, look.is_light ? 0xFFFFFF : 0);
    picture_free(&picture);
    return raster;
}

static int grey_at(struct raster raster, int index)
{
    const int pixel = (int)raster.pixels[index];

    return (3 * (pixel >> 16) + 6 * (pixel >> 8 & 0xFF) + (pixel & 0xFF)) / 10;
}

static int differences(struct raster a, struct raster b, int step)
{
    int count = 0;

    for (int i = 0; i < a.area.width * a.area.height; i++)
        count += abs(grey_at(a, i) - grey_at(b, i)) >= step;
    return count;
}

static void check_all_differ(const struct board *board, const struct game *game, const char *cell,
                             int margin, const char *descriptions)
{
    const char *scenes[16];
    struct raster views[COUNT(scenes)];
    const size_t count = test_split(descriptions, '|', scenes, COUNT(scenes));

    for (int look = 0; look < LOOKS; look++)
        for (size_t i = 0; i < count; i++) {
            struct scene scene = scene_from(game, scenes[i]);

            scene.pulse = 0;
            views[i] = view(board, look_at(look), scene, move_of(game, cell), margin);
            for (size_t j = 0; j < i; j++) {
                test_note("look %d: '%s' and '%s'", look, scenes[j], scenes[i]);
                CHECK(differences(views[i], views[j], GREY_STEP) >= FEWEST_PIXELS);
            }
        }
}

#define CHOOSING BOLLOX_CLASSIC "; oe5xe6 oe5xe7 oe5xf5 oe5xg5"
#define X_TAKES_THE_CENTRE "57 75 53 38 89 95 55"

TEST(picture_of_each_state_of_a_bollox_cell_differs)
{
    check_all_differ(
        &kit_of(&bollox_game)->board, &bollox_game, "e6", 0,
        "- | e6 | a1 e6 | e6; le6 | a1 e6; le6 | -; ce6 | a1; ce6 | e6; ce6 | -; he6 |" CHOOSING
        "|" CHOOSING " se5xe6 |" CHOOSING " he5xe6 |" BOLLOX_CLASSIC " e5xe6 |"
        "e4 a1 e5 a3 e6 a5 e7 k6 e8");
}

TEST(picture_of_each_state_of_a_nodino_cell_differs)
{
    const char *states =
        "- | 15 | 55 | 15 55 | 55; l55 | 15 55; l55 | -; c55 | 15; c55 | 55; c55 | 15; h55";

    check_all_differ(&nodino_kit.board, &nodino_game, "55", 0, states);
    check_all_differ(&nodino_lone_board.board, &nodino_game, "55", 0,
                     "15 | 55 | 15 55 | 55; l55 | 15; c55 | 15; h55 |" X_TAKES_THE_CENTRE);
}

/* Idle, playable at the pulse's faintest, sent to, both, won, and won and sent to. */
TEST(picture_of_each_state_of_a_nodino_board_differs)
{
    check_all_differ(&nodino_kit.board, &nodino_game, "55", 36,
                     "11 | 15 | 11; c15 | -; c15 |" X_TAKES_THE_CENTRE "|" X_TAKES_THE_CENTRE
                     "; c15");
}

TEST(picture_keeps_black_black_and_white_white)
{
    for (int look = 0; look < LOOKS; look++)
        for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            const struct raster stone =
                view(&kit_of(&bollox_game)->board, look_at(look), scene_from(&bollox_game, "e5 e6"),
                     move_of(&bollox_game, side == SIDE_FIRST ? "e5" : "e6"), 0);
            const int grey =
                grey_at(stone, stone.area.height / 2 * stone.area.width + stone.area.width / 2);

            CHECK(side == SIDE_FIRST ? grey < 64 : grey > 216);
        }
}

TEST(picture_of_a_won_board_still_shows_its_small_marks)
{
    const struct scene without = scene_from(&nodino_game, X_TAKES_THE_CENTRE);
    const struct scene with = scene_from(&nodino_game, "57 75 53 35 51 15 55");

    for (int look = 0; look < LOOKS; look++)
        CHECK(differences(view(&nodino_kit.board, look_at(look), with, nodino_move(4, 0), 0),
                          view(&nodino_kit.board, look_at(look), without, nodino_move(4, 0), 0),
                          GREY_STEP) >= FEWEST_PIXELS);
}

TEST(picture_numbers_the_cells_as_on_the_number_pad)
{
    struct scene scene = scene_from(&nodino_game, "15");
    struct picture picture = {.shapes = NULL};
    char labels[32] = "";

    scene.has_numpad = true;
    nodino_kit.board.paint(&picture, look_at(0), &scene);
    for (size_t i = 0; i < picture.count; i++)
        if (picture.shapes[i].kind == SHAPE_LABEL && strlen(labels) + 1 < sizeof labels)
            labels[strlen(labels)] = picture.shapes[i].label[0];
    CHECK_TEXT(labels, "1234"
                       "789456123"
                       "56789");
    picture_free(&picture);
}

static bool warns(const char *description)
{
    const struct scene scene = scene_from(&nodino_game, description);
    struct picture picture = {.shapes = NULL};
    bool has_alert = false;

    nodino_kit.board.paint(&picture, look_at(0), &scene);
    for (size_t i = 0; i < picture.count; i++)
        has_alert |= picture.shapes[i].colour == nodino_picture_colours(look_at(0))->alert;
    picture_free(&picture);
    return has_alert;
}

TEST(picture_warns_only_of_a_move_that_frees_the_opponent)
{
    CHECK(warns("63 35 53 39 93 31; c13"));
    CHECK(!warns("63 35 53 39 93 31; c14"));
    CHECK(warns("57 75 53 38 89 95; c55")); /* it closes the board to which it sends */
    CHECK(!warns(NODINO_X_WINS "; c12"));
}

static void check_moment(const struct game *game, const char *description, const char *cell)
{
    const struct board *board = &kit_of(game)->board;
    struct scene scene = scene_from(game, description);
    struct raster later = view(board, look_at(0), scene, move_of(game, cell), 120);

    CHECK(board->has_moment(&scene));
    for (scene.moment = 1; scene.moment <= MOMENT_FRAMES; scene.moment++) {
        const struct raster frame = view(board, look_at(0), scene, move_of(game, cell), 120);

        test_note("%s, %d frames from the end", description, scene.moment);
        CHECK(differences(frame, later, 4) >= FEWEST_PIXELS);
        later = frame;
    }
}

TEST(picture_moves_in_every_frame_of_a_capture_and_of_a_win)
{
    check_moment(&bollox_game, BOLLOX_CLASSIC " e5xe6; le5xe6", "e6");
    check_moment(&bollox_game, BOLLOX_BLACK_WINS "; lf7", "f5");
    check_moment(&nodino_game, NODINO_X_WINS "; l51", "55");
}

TEST(picture_pulses_only_at_the_border)
{
    const struct scene bright = scene_from(&nodino_game, "15");
    struct scene faint = bright;
    const int centre = nodino_move(4, 4);

    faint.pulse = 0;
    for (int look = 0; look < 2 * THEME_PRINT; look++) {
        CHECK_INT(differences(view(&nodino_kit.board, look_at(look), bright, centre, 25),
                              view(&nodino_kit.board, look_at(look), faint, centre, 25), 1),
                  0);
        CHECK(differences(view(&nodino_kit.board, look_at(look), bright, centre, 36),
                          view(&nodino_kit.board, look_at(look), faint, centre, 36),
                          GREY_STEP) > 200);
    }
}

TEST(picture_of_any_position_has_few_shapes)
{
    struct picture picture = {.shapes = NULL};
    uint64_t seed = 1;

    for (int round = 0; round < 20; round++) {
        const struct kit *kit = kit_at(round % kit_count());
        struct history *history = games_after(kit->game, "-");

        games_play_randomly(history, &seed, 200);
        for (size_t ply = 0; ply < history_length(history); ply++) {
            struct scene scene = scene_at(history, ply);

            scene.is_live = true;
            scene_add(&scene, MARK_HINT, history_move(history, ply));
            scene_add(&scene, MARK_CURSOR, (game_move)game_move_cell(history_move(history, ply)));
            kit->board.paint(&picture, look_at(0), &scene);
            CHECK(picture.count < MOST_SHAPES);
        }
    }
    picture_free(&picture);
}

/* Each cell has a glyph, and each glyph's middle lies on the cell that a click on it selects. */
static void check_clicks(struct canvas *canvas, const struct board *board, const struct game *game,
                         int cells)
{
    const struct scene scene = scene_from(game, "-");
    const struct size cell = canvas->look.cell;
    const struct placed_picture *placed = &canvas->pictures[0];
    bool is_seen[GAME_CELL_LIMIT] = {false};

    canvas_clear(canvas);
    layout_draw_board(canvas, board, &scene);

    const struct fit fit =
        picture_fit(&placed->picture, (struct vector){(float)(placed->area.width * cell.width),
                                                      (float)(placed->area.height * cell.height)});
    for (int y = 0; y < placed->area.height; y++)
        for (int x = 0; x < placed->area.width; x++) {
            const struct target target =
                canvas_at(canvas, placed->area.x + x, placed->area.y + y)->target;
            const struct rect middle = {x * cell.width + cell.width / 2,
                                        y * cell.height + cell.height / 2, 1, 1};

            if (target.kind != TARGET_CELL)
                continue;
            CHECK(
                !rect_is_empty(rect_shared(middle, area_of(&placed->picture, fit, target.value))));
            cells -= !is_seen[target.value];
            is_seen[target.value] = true;
        }
    CHECK_INT(cells, 0);
}

TEST(picture_takes_clicks_on_every_cell_at_any_size)
{
    static const struct size windows[] = {{60, 16},  {60, 50},  {80, 24},
                                          {120, 40}, {200, 16}, {240, 64}};
    static const struct size cells[] = {{6, 13}, {8, 16}, {9, 15}, {11, 22}, {10, 24}, {20, 42}};
    struct canvas canvas = {.glyphs = NULL};

    for (size_t w = 0; w < COUNT(windows); w++)
        for (size_t c = 0; c < COUNT(cells); c++) {
            test_note("window %zu, cell %zu", w, c);
            canvas.look.cell = cells[c];
            CHECK(canvas_resize(&canvas, windows[w]));
            check_clicks(&canvas, &kit_of(&bollox_game)->board, &bollox_game, 80);
            check_clicks(&canvas, &nodino_kit.board, &nodino_game, NODINO_BOARDS * NODINO_CELLS);
            check_clicks(&canvas, &nodino_lone_board.board, &nodino_game, NODINO_CELLS);
        }
    canvas_free(&canvas);
}
