/* Games that nobody can win, though the rules go on. */
#include "board/words.h"
#include "support/driver.h"
#include "support/shell.h"
#include "support/test.h"

#define DEAD "xxx6/ooo6/xxx6/xxx6/ooo6/ooo6/ooo6/xxx6/9 x 9"
#define ALIVE "xxx6/ooo6/xxx6/xxx6/ooo6/ooo6/9/9/9 x 9"
#define NOTICE "Nobody can make a big line now"

static bool is_dead(const char *text)
{
    union position position;
    struct history history;

    CHECK(nodino_game.read_position(text, &position) == POSITION_OK);
    history_init_from(&history, &nodino_game, &position);
    return words_dead_draw(&history) != TEXT_NONE;
}

TEST(a_dead_draw_counts_the_small_boards_that_a_side_can_no_longer_win)
{
    CHECK(is_dead(DEAD));
    CHECK(!is_dead(ALIVE));
    /* Only X's column 1, 4, 7 is left, and O's marks in board 7 come to cut every line there. */
    CHECK(!is_dead("xxx6/ooo6/xxx6/xxx6/ooo6/ooo6/1o1oo4/xxx6/xxx6 x 7"));
    CHECK(is_dead("xxx6/ooo6/xxx6/xxx6/ooo6/ooo6/1o1oo3o/xxx6/xxx6 x 7"));
}

TEST(a_dead_draw_is_told_in_the_panel)
{
    struct app *app = driver_game(&nodino_game, "");

    CHECK_LACKS(driver_panel(app), NOTICE);
    driver_paste(app, DEAD);
    CHECK_HAS(driver_panel(app), NOTICE);
}

TEST(a_dead_draw_is_told_in_line_mode_and_the_computer_accepts_it)
{
    const char *dead = shell_typing("nodino --level 1 --position '" DEAD "'", "95 draw");
    const char *alive = shell_typing("nodino --level 1 --position '" ALIVE "'", "draw");

    CHECK_HAS(dead, NOTICE);
    CHECK_HAS(dead, "Draw: both players agreed.");
    CHECK_LACKS(alive, NOTICE);
    CHECK_LACKS(alive, "Draw:");
    CHECK_HAS(shell_typing("nodino --position '" DEAD "'", "draw"), "do you accept?");
}
