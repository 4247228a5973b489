/* Levels with a decimal, and the level that follows a person. */
#include <string.h>

#include "match/levels.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

TEST(a_level_has_at_most_one_decimal)
{
    static const char *const bad[] = {"", "0", "0.9", "5.1", "6", "2.", "2.35", "23", ".5", "2x"};

    for (int level = LEVEL_WEAKEST; level <= LEVEL_STRONGEST; level++)
        CHECK_INT(level_parse(level_text(level).text), level);
    CHECK_INT(level_parse("2,3"), 23);
    CHECK_INT(level_parse("2.0"), 20);
    CHECK_INT(level_parse("AUTO"), LEVEL_AUTO);
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK_INT(level_parse(bad[i]), 0);
}

/* The levels after each game at one's own: w is a win, h one with help, l a loss and d a draw. */
static const char *course_of(const char *games)
{
    struct track track = track_start();
    const char *levels = "";

    for (; *games; games++) {
        const enum side winner = *games == 'l' ? SIDE_SECOND : SIDE_FIRST;
        const struct result result = {.sides[SIDE_SECOND].level = track.level,
                                      .outcome.winner = *games == 'd' ? SIDE_NONE : winner,
                                      .level = track.level,
                                      .counts = true,
                                      .is_helped = *games == 'h'};

        track_add(&track, &result);
        levels = test_format("%s %s", levels, level_text(track.level).text);
    }
    return levels;
}

TEST(the_level_follows_unaided_wins_and_losses_in_steps_that_shrink)
{
    CHECK_TEXT(course_of("wwlwlwl"), " 1.7 2.4 2 2.2 2.1 2.2 2.1");
    CHECK_TEXT(course_of("whdl"), " 1.7 1.7 1.7 1.3");
    CHECK_TEXT(course_of("llw"), " 1 1 1.7");
    CHECK_TEXT(course_of("wwwwwww"), " 1.7 2.4 3.1 3.8 4.5 5 5");
}

TEST(the_computer_plays_each_person_at_their_own_level_unless_one_is_fixed)
{
    saves_add("won.txt", 1,
              "[First \"Ada\"] [Computer \"second\"] [Level \"1\"] " BOLLOX_BLACK_WINS);
    CHECK_HAS(shell_typing("bollox --level auto --names Ada", "quit"), "Ada v Computer (1.7)");
    CHECK_HAS(shell_typing("bollox --level auto --names Ugo", "quit"), "Ugo v Computer (1)");
    CHECK_HAS(shell_typing("nodino --level auto --names Ada", "quit"), "Ada v Computer (1)");
    CHECK_HAS(shell_typing("bollox --level 2.3 --names Ada", "quit"), "Ada v Computer (2.3)");
}

TEST(the_result_says_that_the_level_has_moved_and_the_rematch_is_at_the_new_one)
{
    saves_add("won.txt", 1,
              "[First \"Ada\"] [Computer \"second\"] [Level \"1\"] " BOLLOX_BLACK_WINS);

    const char *output = shell_typing("bollox --level auto --names Ada", "f5 a1 resign new");
    CHECK_HAS(output, "1.3");
    CHECK_HAS(output, "Computer (1.3) v Ada");
}

TEST(a_first_win_is_celebrated_and_offers_the_next_level)
{
    const char *path =
        saves_add("game.txt", 1, "[Computer \"second\"] [Level \"1\"] f3 a1 f4 a3 f5 a5 f6 k6");
    struct app *app = driver_resume(path);

    driver_keys(app, "f7 ");
    driver_wait(app, 3000);
    CHECK_HAS(driver_panel(app), "level 1");
    driver_keys(app, "l");
    CHECK_HAS(driver_panel(app), "Computer (1.7)");
}

TEST(the_sample_of_a_level_that_follows_opens_whole)
{
    const char *path = "tests/store/format-1/follows.txt";
    struct app *app = driver_resume(path);

    CHECK_HAS(driver_panel(app), "Computer (2.3)");
    CHECK_INT(match_next_lineup(&app->session.match).level, LEVEL_AUTO);
}
