/* The pulse, frame by frame. */
#include <string.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

/* The top-left corner of a small board, at 80×24. */
static struct glyph corner_of(struct app *app, int board)
{
    app_draw(app);
    return *canvas_at(&app->canvas, 1 + board % 3 * 14, 1 + board / 3 * 7);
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
    CHECK_INT(pulsing_boards(driver_game(&nodino_game, NODINO_X_WINS " ")), 0);
}

TEST(the_pulse_swells_once_a_second_and_always_differs_in_shape)
{
    struct app *app = driver_game(&nodino_game, "53 ");
    char levels[10] = "";

    for (int frame = 0; frame < 9; frame++, driver_wait(app, 125)) {
        levels[frame] = (char)('0' + corner_of(app, 2).style.ink - COLOUR_O_PULSE);
        CHECK(corner_of(app, 2).code != corner_of(app, 0).code);
    }
    CHECK_TEXT(levels, "432101234");
}

TEST(with_no_colour_the_pulse_changes_shape)
{
    for (enum charset charset = CHARSET_UNICODE; charset <= CHARSET_ASCII; charset++) {
        struct app *app = driver_game(&nodino_game, "53 ");

        app->canvas.look = (struct look){charset, DEPTH_NONE};
        const char *brightest = driver_screen(app);
        driver_wait(app, 500);
        CHECK(strcmp(driver_screen(app), brightest) != 0);
        CHECK(corner_of(app, 2).code != corner_of(app, 0).code);
    }
}

TEST(with_no_animation_the_pulse_holds_at_its_brightest)
{
    struct app *app = driver_game(&nodino_game, "53 ");

    app->settings.animation = false;
    driver_wait(app, 500);
    CHECK_INT(corner_of(app, 2).style.ink, COLOUR_O_PULSE + PULSE_LEVELS - 1);
    CHECK_INT(app_deadline(app), NEVER);
}

TEST(a_screen_on_which_nothing_moves_has_no_deadline)
{
    CHECK_INT(app_deadline(driver_game(&bollox_game, "e5 ")), NEVER);
    CHECK_INT(app_deadline(driver_game(&nodino_game, "?")), NEVER);
    CHECK_INT(app_deadline(driver_game(&nodino_game, NODINO_X_WINS " ")), NEVER);
}

TEST(the_menus_positions_are_reached_by_legal_moves)
{
    for (size_t i = 0; game_at(i); i++)
        CHECK(history_length(games_after(game_at(i), view_of(game_at(i))->showcase)) > 10);
}
