/* What is read from the saved games. */
#include <stdio.h>

#include "base/fold.h"
#include "match/levels.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

#define BLACK_RESIGNS "[Result \"0-1\"]\n[Termination \"resignation\"]\n"
#define WHITE_RESIGNS "[Result \"1-0\"]\n[Termination \"resignation\"]\n"
#define HEAD_START "[Position \"b4/6/7/8/9/10/9/8/7/6/5 b -\"]\n[HeadStart \"1\"]\n"

static void add_against(const char *name, const char *side, int level, const char *tags)
{
    saves_add(name, 1,
              test_format("[Computer \"%s\"]\n[Level \"%d\"]\n%s\ne5 f5", side, level, tags));
}

static int beaten(struct app *app, const struct game *game)
{
    return levels_beaten(&app->session.progress, session_results(&app->session), game).unaided;
}

TEST(a_level_is_beaten_only_by_a_fair_win_that_counts)
{
    struct app *app = driver_start();

    CHECK_INT(beaten(app, &bollox_game), 0);
    add_against("won.txt", "second", 2, WHITE_RESIGNS);
    add_against("lost.txt", "second", 5, BLACK_RESIGNS);
    add_against("unfinished.txt", "second", 5, "");
    add_against("helped.txt", "second", 5, HEAD_START WHITE_RESIGNS);
    add_against("tried.txt", "second", 5, "[Counts \"no\"]\n" WHITE_RESIGNS);
    add_against("set-up.txt", "first", 5,
                "[Position \"w4/6/7/8/9/10/9/8/7/6/5 b -\"]\n" BLACK_RESIGNS);
    saves_add("damaged.txt", 1, "55 55");
    CHECK_INT(beaten(app, &bollox_game), 2);
    CHECK_INT(beaten(app, &nodino_game), 0);
    add_against("uphill.txt", "first", 3, HEAD_START BLACK_RESIGNS);
    CHECK_INT(beaten(app, &bollox_game), 3);
    add_against("uphill.txt", "first", 1, HEAD_START BLACK_RESIGNS "\n");
    CHECK_INT(beaten(app, &bollox_game), 2);
    CHECK(remove(test_path(SAVES_FOLDER "/won.txt")) == 0);
    CHECK_INT(beaten(app, &bollox_game), 1);
}

static atomic_int wakings;

static void wake(void)
{
    wakings++;
}

TEST(the_first_reading_has_a_thread_and_tells_when_it_is_over)
{
    struct results results;

    add_against("won.txt", "second", 2, WHITE_RESIGNS);
    results_init(&results, wake);
    results_attend(&results);
    CHECK(!results_is_ready(&results) && !results.has_thread);
    results_attend(&results);
    CHECK(results.has_thread);
    results_update(&results);
    CHECK(results_is_ready(&results));
    CHECK_INT(wakings, 1);
    CHECK_INT(levels_beaten_in(&results.entries[0]), 2);
    results_free(&results);
}

TEST(letter_case_makes_no_other_name_in_any_alphabet)
{
    CHECK_INT(fold_compare("NICCOLÒ ŁŐŽ ȘŸ", "niccolò łőž șÿ"), 0);
    CHECK_INT(fold_compare("ΓΙΏΡΓΟΣ ЁЛКА", "γιώργος ёлка"), 0);
    CHECK(fold_compare("Niccolo", "Niccolò") < 0 && fold_compare("ā", "Ă") < 0);
    CHECK(fold_compare("Anna", "ann") > 0 && fold_compare("×", "÷") != 0);
    CHECK(fold_contains("Zoë v NICCOLÒ", "colò") && fold_contains("", ""));
    CHECK(!fold_contains("Anna", "annas"));
}
