/* The text boards by themselves: their themes, their moments, and what a copy as text keeps. */
#include <string.h>

#include "base/utf8.h"
#include "games/bollox/text/board.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

enum {
    SCALES = 6,
    LOOKS = 3 * (DEPTH_DIRECT + 1) * 3,
};

static const struct look full = {.charset = CHARSET_UNICODE, .depth = DEPTH_256};

static struct look look_at(int index)
{
    return (struct look){.charset = (enum charset)(index % 3),
                         .theme = (enum theme)(index / 3 % 3),
                         .depth = (enum colour_depth)(index / 9)};
}

static struct scene scene_after(const struct game *game, const char *moves, int moment)
{
    const struct history *history = games_after(game, moves);
    struct scene scene = scene_at(history, history_length(history));

    scene.moment = moment;
    return scene;
}

/* A canvas just large enough. It lasts until the next is drawn. */
static const struct canvas *drawn(const struct game *game, struct scene scene, int scale,
                                  struct look look)
{
    static struct canvas canvas;
    const struct board *board = &kit_of(game)->board;

    canvas.look = look;
    CHECK(canvas_resize(&canvas, board->size(scale)));
    board->draw(&canvas, (struct point){0, 0}, scale, &scene);
    CHECK(!canvas.spilled);
    return &canvas;
}

/* The middle of all that a click on a cell may hit. */
static const struct glyph *middle_of(const struct canvas *canvas, int cell)
{
    struct point sum = {0, 0};
    int count = 0;

    for (int i = 0; i < canvas->size.width * canvas->size.height; i++)
        if (canvas->glyphs[i].target.kind == TARGET_CELL &&
            canvas->glyphs[i].target.value == cell) {
            sum = (struct point){sum.x + i % canvas->size.width, sum.y + i / canvas->size.width};
            count++;
        }
    CHECK(count > 0);
    return canvas_at(canvas, (sum.x + count / 2) / count, sum.y / count);
}

/* The glyphs of a cell, or with GAME_NO_CELL of the whole board, as a copy would have them. */
static const char *copy_of(const struct canvas *canvas, int cell)
{
    const int count = canvas->size.width * canvas->size.height;
    char *text = test_allocate((size_t)count * UTF8_MOST_BYTES + 1);
    char *end = text;

    for (const struct glyph *glyph = canvas->glyphs; glyph < canvas->glyphs + count; glyph++)
        if (cell == GAME_NO_CELL || (glyph->target.kind && glyph->target.value == cell))
            end += utf8_encode(glyph->code, end);
    return text;
}

static colour_code stone_colour(const struct glyph *glyph)
{
    return glyph->code == U'●' || glyph->code == U'◉' ? glyph->style.ink : glyph->style.paper;
}

TEST(black_is_black_and_white_is_white_wherever_there_is_colour)
{
    const struct scene scene = scene_after(&bollox_game, "a1 k10 f5", 0);

    for (int i = 0; i < SCALES * LOOKS; i++) {
        if (look_at(i / SCALES).depth == DEPTH_NONE)
            continue;

        const struct canvas *canvas = drawn(&bollox_game, scene, i % SCALES, look_at(i / SCALES));
        CHECK_INT(stone_colour(middle_of(canvas, bollox_cell(0, 1))), COLOUR_BLACK);
        CHECK_INT(stone_colour(middle_of(canvas, bollox_cell(10, 10))), COLOUR_WHITE);
        CHECK(middle_of(canvas, bollox_cell(10, 10))->style.paper != COLOUR_DEFAULT);
    }
}

TEST(a_copy_as_text_tells_black_from_white_whatever_marks_them)
{
    static const char *const games[][2] = {
        {"f5 a1", "a1 f5 a2"}, {"f5", "a1 f5"}, {BOLLOX_BLACK_WINS, "k10 " BOLLOX_BLACK_WINS}};
    const int f5 = bollox_cell(5, 5);

    for (size_t g = 0; g < COUNT(games); g++) {
        const struct scene black = scene_after(&bollox_game, games[g][0], 0);
        const struct scene white = scene_after(&bollox_game, games[g][1], 0);

        for (int scale = 0; scale < SCALES; scale++) {
            const char *first = copy_of(drawn(&bollox_game, black, scale, full), f5);
            CHECK(strcmp(first, copy_of(drawn(&bollox_game, white, scale, full), f5)) != 0);
        }
    }
}

TEST(a_mark_changes_only_its_own_cell_so_that_none_runs_into_the_next)
{
    const struct scene plain = scene_after(&bollox_game, BOLLOX_CLASSIC, 0);

    for (int scale = 1; scale < SCALES; scale++)
        for (int number = 4; number <= 5; number++) { /* an empty cell, and a stone */
            const struct canvas *canvas = drawn(&bollox_game, plain, scale, full);
            const size_t count = (size_t)canvas->size.width * (size_t)canvas->size.height;
            struct glyph *before = test_allocate(count * sizeof *before);
            struct scene scene = plain;

            memcpy(before, canvas->glyphs, count * sizeof *before);
            scene_add(&scene, MARK_CURSOR, (game_move)bollox_cell(5, number));
            canvas = drawn(&bollox_game, scene, scale, full);
            CHECK_HAS(copy_of(canvas, bollox_cell(5, number)), "[");
            for (size_t i = 0; i < count; i++)
                CHECK(before[i].target.value == bollox_cell(5, number) ||
                      (before[i].style.ink == canvas->glyphs[i].style.ink &&
                       before[i].style.paper == canvas->glyphs[i].style.paper));
        }
}

static int brightness(colour_code colour)
{
    return ((colour >> 16 & 0xFF) + 2 * (colour >> 8 & 0xFF) + (colour & 0xFF)) / 4;
}

TEST(a_dark_board_is_dark_and_brings_its_own_paper)
{
    for (size_t g = 0; game_at(g); g++)
        for (enum colour_depth depth = DEPTH_8; depth <= DEPTH_DIRECT; depth++) {
            const struct look look = {.depth = depth, .theme = THEME_DARK};
            const struct canvas *canvas =
                drawn(game_at(g), scene_after(game_at(g), "", 0), 1, look);

            CHECK(middle_of(canvas, 0)->style.paper != COLOUR_DEFAULT);
            CHECK(brightness(middle_of(canvas, 0)->style.paper) < 96);
        }
}

TEST(no_board_is_yellow_with_few_colours)
{
    for (int i = 0; i < LOOKS; i++) {
        const struct canvas *canvas =
            drawn(&bollox_game, scene_after(&bollox_game, "", 0), 1, look_at(i));

        CHECK((middle_of(canvas, 0)->style.paper >> 24 & ~BASIC_BRIGHT) != BASIC_YELLOW);
    }
}

static int quiet_glyphs(const struct game *game, enum theme theme)
{
    struct app *app = driver_game(game, "<Up>");
    const struct canvas *canvas = &app->stack.canvas;
    int count = 0;

    app->session.settings.theme = theme;
    stack_draw(&app->stack);
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++)
        count += canvas->glyphs[i].style.ink >> 24 == BASIC_DIM;
    return count;
}

TEST(in_high_contrast_nothing_on_the_screen_is_dim)
{
    for (size_t g = 0; game_at(g); g++) {
        CHECK(quiet_glyphs(game_at(g), THEME_DEFAULT) > 0);
        CHECK_INT(quiet_glyphs(game_at(g), THEME_CONTRAST), 0);
    }
}

TEST(the_compact_board_names_the_cursor_and_rules_its_lines)
{
    struct scene scene = scene_after(&bollox_game, "", 0);

    scene_add(&scene, MARK_CURSOR, (game_move)bollox_cell(7, 10));

    const struct canvas *canvas = drawn(&bollox_game, scene, SCALE_COMPACT, full);
    CHECK_HAS(copy_of(canvas, GAME_NO_CELL), "h10");
    CHECK_INT(middle_of(canvas, bollox_cell(7, 4))->code, U'─');
    CHECK_INT(middle_of(canvas, bollox_cell(9, 10))->code, U'╱');
    CHECK_INT(middle_of(canvas, bollox_cell(6, 9))->code, U'·');
}

TEST(a_roomy_won_board_keeps_its_small_marks)
{
    const struct scene scene = scene_after(&nodino_game, NODINO_X_WINS, 0);

    for (int i = 0; i < LOOKS; i++) {
        const struct canvas *canvas = drawn(&nodino_game, scene, 3 + i % 2 * 2, look_at(i));

        for (int cell = 0; cell < NODINO_CELLS; cell++) {
            const enum side mark = nodino_mark(&scene.position->nodino, 4, cell);
            const uint32_t code = middle_of(canvas, nodino_move(4, cell))->code;

            CHECK_INT(code == 'X', mark == SIDE_FIRST);
            CHECK_INT(code == 'O', mark == SIDE_SECOND);
        }
    }
}

TEST(a_stone_that_is_taken_fades_frame_by_frame_into_its_ban)
{
    int before = 256;

    for (int moment = MOMENT_FRAMES; moment >= 0; moment--) {
        const struct scene scene = scene_after(&bollox_game, BOLLOX_CLASSIC " e5xe6", moment);
        const struct canvas *canvas = drawn(&bollox_game, scene, 1, full);
        const int now = brightness(middle_of(canvas, bollox_cell(4, 6))->style.paper);

        CHECK(now < before);
        CHECK_INT(strstr(copy_of(canvas, GAME_NO_CELL), "×e6×") != NULL, moment == 0);
        before = now;
    }
}

static int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* How often some text shows in each frame of a moment, and then at rest. */
static const char *counts_in_moment(const struct game *game, const char *moves, const char *part)
{
    char *counts = test_allocate(MOMENT_FRAMES + 2);

    for (int frame = 0; frame <= MOMENT_FRAMES; frame++) {
        const struct scene scene = scene_after(game, moves, MOMENT_FRAMES - frame);

        counts[frame] =
            (char)('0' + count_of(copy_of(drawn(game, scene, 1, full), GAME_NO_CELL), part));
    }
    return counts;
}

TEST(a_small_boards_line_is_struck_before_its_big_mark_appears)
{
    CHECK_TEXT(counts_in_moment(&nodino_game, "63 35 53 39 93 31", "▀█▄"), "011222220");
    CHECK_TEXT(counts_in_moment(&nodino_game, "63 35 53 39 93 31", "▄█████▄"), "000000001");
}

TEST(a_win_lights_its_line_piece_by_piece)
{
    CHECK_TEXT(counts_in_moment(&bollox_game, BOLLOX_BLACK_WINS, "◀▶"), "000123455");
    CHECK_TEXT(counts_in_moment(&nodino_game, NODINO_X_WINS, "▄▄▄▄▄▄▄▄▄▄▖"), "000001233");
}

TEST(every_frame_of_every_moment_fits_its_board_in_every_look)
{
    static const char *const games[] = {"63 35 53 39 93 31", NODINO_X_WINS, BOLLOX_BLACK_WINS,
                                        BOLLOX_CLASSIC " e5xe6"};

    for (size_t g = 0; g < COUNT(games); g++) {
        const struct game *game = g < 2 ? &nodino_game : &bollox_game;
        struct scene scene = scene_after(game, games[g], 0);

        for (int i = 0; i < SCALES * LOOKS; i++) {
            scene.moment = 1 + i % 7;
            drawn(game, scene, i % SCALES, look_at(i / SCALES));
        }
    }
}
