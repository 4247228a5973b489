/* The pulse, frame by frame. */
#include <string.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

/* The top-left corner of a small board, at 80×24. */
static struct glyph corner_of(struct app *app, int board)
{
    stack_draw(&app->stack);
    return *canvas_at(&app->stack.canvas, 1 + board % 3 * 14, 1 + board / 3 * 7);
}

/* The set of the boards whose border changes in a second. */
static unsigned pulsing_boards(struct app *app)
{
    struct glyph first[NODINO_BOARDS];
    unsigned boards = 0;

    for (int board = 0; board < NODINO_BOARDS; board++)
        first[board] = corner_of(app, board);
    for (int frame = 0; frame < 20; frame++) {
        driver_wait(app, 50);
        for (int board = 0; board < NODINO_BOARDS; board++) {
            const struct glyph now = corner_of(app, board);
            if (now.code != first[board].code || now.style.ink != first[board].style.ink)
                boards |= 1U << board;
        }
    }
    return boards;
}

TEST(the_forced_board_pulses_and_on_a_free_move_every_open_one)
{
    CHECK_INT(pulsing_boards(driver_game(&nodino_game, "53 ")), 0004);
    CHECK_INT(pulsing_boards(driver_game(&nodino_game, NODINO_FREE_MOVE " ")), 0773);

    struct app *won = driver_game(&nodino_game, NODINO_X_WINS " ");
    driver_wait(won, 1000 / 3); /* the win's own moment */
    CHECK_INT(pulsing_boards(won), 0);
}

/* O's border, from 0 for the faintest. */
static int level_of(struct glyph glyph)
{
    static const int32_t shades[PULSE_LEVELS] = {0x005FAF, 0x005FD7, 0x0087D7, 0x0087FF, 0x00AFFF};
    int level = 0;

    while (level < PULSE_LEVELS && shades[level] != (glyph.style.ink & 0xFFFFFF))
        level++;
    return level;
}

TEST(the_pulse_swells_once_a_second_and_always_differs_in_shape)
{
    struct app *app = driver_game(&nodino_game, "53 ");
    char levels[10] = "";

    for (int frame = 0; frame < 9; frame++, driver_wait(app, 125)) {
        levels[frame] = (char)('0' + level_of(corner_of(app, 2)));
        CHECK(corner_of(app, 2).code != corner_of(app, 0).code);
    }
    CHECK_TEXT(levels, "432101234");
}

/* The levels of O's border in the next frames, and the time that the last one lasts. */
static const char *next_frames(struct app *app, int count)
{
    const char *levels = "";

    for (int frame = 0; frame < count; frame++) {
        driver_wait(app, stack_deadline(&app->stack) - app->stack.now);
        levels = test_format("%s%d", levels, level_of(corner_of(app, 2)));
    }
    return test_format("%s %d", levels, (int)(stack_deadline(&app->stack) - app->stack.now));
}

TEST(the_pulse_slows_after_a_minute_with_no_key_and_without_the_focus)
{
    struct app *app = driver_game(&nodino_game, "53 ");

    driver_wait(app, 59000);
    CHECK_TEXT(next_frames(app, 3), "321 125");
    driver_wait(app, 625);
    CHECK_TEXT(next_frames(app, 4), "0404 1000");
    driver_keys(app, "<Up>");
    CHECK_TEXT(next_frames(app, 8), "32101234 125");
    app->stack.canvas.look.is_unfocused = true;
    CHECK_TEXT(next_frames(app, 4), "4040 1000");
}

TEST(the_pulse_has_fewer_frames_where_they_cost_more_and_never_stops)
{
    struct app *app = driver_game(&nodino_game, "53 ");

    app->stack.canvas.look.border_time = 300;
    CHECK_TEXT(next_frames(app, 4), "2024 300");
    driver_keys(app, "u");
    CHECK_INT(stack_deadline(&app->stack) - app->stack.now, 9 * 300);
}

TEST(with_no_colour_the_pulse_changes_shape)
{
    for (enum charset charset = CHARSET_UNICODE; charset <= CHARSET_ASCII; charset++) {
        struct app *app = driver_game(&nodino_game, "53 ");

        app->stack.canvas.look = (struct look){.charset = charset, .depth = DEPTH_NONE};
        const char *brightest = driver_screen(app);
        driver_wait(app, 500);
        CHECK(strcmp(driver_screen(app), brightest) != 0);
        CHECK(corner_of(app, 2).code != corner_of(app, 0).code);
    }
}

TEST(with_no_animation_the_pulse_holds_at_its_brightest)
{
    struct app *app = driver_game(&nodino_game, "53 ");

    app->session.settings.animation = false;
    driver_wait(app, 500);
    CHECK_INT(level_of(corner_of(app, 2)), PULSE_LEVELS - 1);
    CHECK_INT(stack_deadline(&app->stack), NEVER);
}

TEST(a_screen_on_which_nothing_moves_has_no_deadline)
{
    CHECK_INT(stack_deadline(&driver_game(&bollox_game, "e5 ")->stack), NEVER);
    CHECK_INT(stack_deadline(&driver_game(&nodino_game, "?")->stack), NEVER);
}

static int frames_until_still(struct app *app)
{
    const milliseconds start = app->stack.now;
    int frames = 0;

    for (; stack_deadline(&app->stack) != NEVER; frames++) {
        driver_wait(app, stack_deadline(&app->stack) - app->stack.now);
        CHECK(app->stack.now - start <= 1000 / 3);
    }
    return frames;
}

TEST(a_capture_or_a_win_sets_off_a_moment_of_a_third_of_a_second_unless_animation_is_off)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_CLASSIC " e5xe6 ");

    CHECK_INT(frames_until_still(app), MOMENT_FRAMES);
    driver_keys(app, ",.");
    CHECK_INT(frames_until_still(app), 0);
    driver_keys(app, "ure4 ");
    CHECK_TEXT(driver_moves(app), BOLLOX_CLASSIC " e5xe6 e4");
    app->session.settings.animation = false;
    driver_keys(app, "uur");
    CHECK_INT(frames_until_still(app), 0);
    CHECK_INT(frames_until_still(driver_game(&bollox_game, BOLLOX_BLACK_WINS " ")), MOMENT_FRAMES);
    CHECK_INT(frames_until_still(driver_game(&nodino_game, NODINO_X_WINS " ")), MOMENT_FRAMES);
}

TEST(the_menus_positions_are_reached_by_legal_moves)
{
    for (size_t i = 0; game_at(i); i++)
        CHECK(history_length(games_after(game_at(i), kit_of(game_at(i))->showcase)) > 10);
}
