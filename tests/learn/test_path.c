/* The learner's path: what counts on it, what is next, and that Enter does it. */
#include <string.h>

#include "games/bollox/kit.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

static void finish_part(struct progress *progress, enum part part, bool was_helped)
{
    for (int i = bollox_course.starts[part]; i < course_part_end(&bollox_course, part); i++)
        CHECK_INT(lesson_finish(progress, &bollox_course.lessons[i], was_helped), 0);
}

static void beat(int level)
{
    saves_add(test_format("%d.txt", level), level,
              test_format("[Computer \"second\"]\n[Level \"%d\"]\n[Result \"1-0\"]\n[Termination "
                          "\"resignation\"]\n\ne5 f5",
                          level));
}

static void solve(struct progress *progress, int count, bool was_helped)
{
    for (int i = 0; i < count; i++)
        CHECK_INT(
            puzzle_finish(progress, (struct puzzle_set){.book = &bollox_puzzles}, i, was_helped),
            0);
}

/* Opens it afresh, as the next day. */
static struct app *on_path(const char *next)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Learn");
    CHECK_HAS(driver_panel(app), test_format("Enter: %s", next));
    return app;
}

TEST(the_path_leads_from_the_first_lesson_to_the_top_level)
{
    struct app *app = on_path("lesson 1,");

    driver_keys(app, "<Tab> ");
    CHECK_HAS(driver_panel(app), lesson_title(&bollox_course.lessons[0]));
    finish_part(&app->session.progress, PART_BASICS, false);
    driver_keys(app, "q");
    CHECK_HAS(driver_selection(app), "The other rules");
    finish_part(&on_path("lesson 6,")->session.progress, PART_RULES, true);

    app = on_path("a game against level 1");
    CHECK_HAS(driver_panel(app), "✓ First steps");
    CHECK_HAS(driver_panel(app), "✓ The other rules");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Computer (1)");
    beat(1);
    finish_part(&on_path("lesson 10,")->session.progress, PART_TACTICS, false);

    app = on_path("puzzle 1 ");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Bollox puzzle 1");
    solve(&app->session.progress, PATH_PUZZLES, true);
    solve(&app->session.progress, PATH_PUZZLES - 1, false);
    app = on_path("puzzle ");
    CHECK_HAS(driver_panel(app), "19/20");
    solve(&app->session.progress, PATH_PUZZLES, false);
    on_path("a game at your level");
    beat(3);
    CHECK_HAS(driver_panel(on_path("a game at your level")), "2/4");
    beat(5);
    CHECK_HAS(driver_panel(on_path("a game at your level")), "the whole way");
    CHECK_HAS(shell_typing("", "next"), "the whole way");
}

TEST(released_progress_counts_on_the_path)
{
    const char *text = test_read_file("tests/store/format-1/progress.txt");
    struct progress progress;

    progress_parse(&progress, text, strlen(text));
    for (int k = 0; kit_at(k); k++) {
        const struct learner learner = path_learner(&progress, NULL, kit_at(k));

        CHECK_INT(path_stage(&learner, STAGE_RULES).credit, CREDIT_SOLVED);
        CHECK_INT(path_next(&learner), STAGE_FIRST_WIN);
        CHECK_INT(path_stage(&learner, STAGE_PUZZLES).done, kit_at(k) == &bollox_kit);
    }
    progress_free(&progress);
}

TEST(a_finished_part_of_the_path_offers_the_lesson_that_has_no_tick)
{
    struct app *app = driver_start();
    const struct learner learner = path_learner(&app->session.progress, NULL, &bollox_kit);

    finish_part(&app->session.progress, PART_TACTICS, true);
    CHECK_INT(lesson_finish(&app->session.progress, &bollox_course.lessons[9], false), 0);
    CHECK_INT(path_stage(&learner, STAGE_TACTICS).task.which, 10);
    CHECK_INT(path_stage(&learner, STAGE_TACTICS).credit, CREDIT_HELPED);
}

TEST(a_stage_unfolds_into_its_lessons_and_folds_again)
{
    struct app *app = on_path("lesson 1,");

    driver_click_text(app, "Bollox");
    driver_select(app, "Tactics");
    driver_click_text(app, "→ lessons");
    CHECK_HAS(driver_selection(app), "10 Fours");
    driver_keys(app, "<Escape>");
    CHECK_HAS(driver_selection(app), "Tactics");
    CHECK_HAS(driver_panel(app), "[Bollox]");
    driver_keys(app, "q");
    CHECK_HAS(driver_screen(app), "Settings");
}

TEST(a_finished_part_shows_its_recap_in_place_of_the_board)
{
    finish_part(&driver_start()->session.progress, PART_BASICS, false);
    struct app *app = on_path("lesson 6,");

    CHECK_LACKS(driver_screen(app), "Make five in a line.");
    driver_select(app, "First steps");
    driver_wait(app, 100);
    CHECK_HAS(driver_screen(app), "Make five in a line.");
}

/* The recap of the rules is the help's text, and is too long for the smallest window. */
TEST(every_recap_is_shown_in_both_languages)
{
    for (int i = 0; i < kit_count() * PART_COUNT * LANGUAGE_COUNT; i++) {
        const struct kit *kit = kit_at(i / PART_COUNT / LANGUAGE_COUNT);
        const enum part part = (enum part)(i / LANGUAGE_COUNT % PART_COUNT);
        struct app *app = driver_start();

        if (!kit->course)
            continue;
        text_set_language((enum language)(i % LANGUAGE_COUNT));
        path_open_after(&app->stack, kit, kit->course->starts[part]);
        CHECK_HAS(driver_screen(app), path_recap_title(kit, part).text);
        driver_resize(app, 60, 16);
        if (part != PART_RULES)
            CHECK_HAS(driver_screen(app), path_recap_title(kit, part).text);
    }
}

TEST(the_path_leaves_out_what_a_game_lacks)
{
    struct kit kit = bollox_kit;
    const struct learner learner = path_learner(&driver_start()->session.progress, NULL, &kit);

    kit.course = NULL;
    CHECK_INT(path_stage(&learner, STAGE_BASICS).count, 0);
    CHECK_INT(path_next(&learner), STAGE_FIRST_WIN);
    kit.tutor = NULL;
    CHECK_INT(path_next(&learner), STAGE_PUZZLES);
    kit.puzzles = NULL;
    CHECK(!path_exists(&kit));
}

TEST(every_row_of_the_path_fits_the_smallest_window_at_every_lesson)
{
    for (int k = 0; kit_at(k); k++) {
        const struct course *course = kit_at(k)->course;
        struct app *app = driver_start();

        driver_resize(app, 60, 16);
        for (int i = 0; i < course->count; i++) {
            for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
                text_set_language(language);
                path_open(&app->stack, kit_at(k));
                driver_keys(app, "<Home>");
                driver_select(app, text_of(TEXT_GAME_FOR_TWO));
                path_open_list(&app->stack, kit_at(k), (struct task){TASK_LESSON, i});
                CHECK_HAS(driver_panel(app),
                          test_format("%d, %s", i + 1, lesson_title(&course->lessons[i])));
                driver_keys(app, "<Left>");
            }
            CHECK_INT(lesson_finish(&app->session.progress, &course->lessons[i], false), 0);
        }
    }
}

TEST(a_win_stays_on_the_path_when_its_game_is_deleted)
{
    saves_add("won.txt", 2, "[Computer \"second\"]\n[Level \"2\"]\n" BOLLOX_BLACK_WINS);
    saves_add("lost.txt", 1, "[Computer \"first\"]\n[Level \"3\"]\n" BOLLOX_BLACK_WINS);
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    for (int i = 0; i < 2; i++) {
        driver_keys(app, "x");
        driver_choose(app, "Delete");
    }
    CHECK_INT(saves_count(), 0);
    CHECK_TEXT(test_read_file(test_path(".local/state/tavoliere/progress.txt")),
               test_read_file("tests/store/format-1/progress-level.txt"));
    CHECK_HAS(shell_typing("", "path_bollox"), "Beat level 1: done.");
    CHECK_HAS(shell_typing("", "path_bollox"), "The higher levels: 1 of 4.");
    CHECK_HAS(shell_typing("", "path_nodino"), "Beat level 1: to do.");
}

TEST(line_mode_says_the_path_and_takes_its_next_step)
{
    struct app *app = driver_start();

    CHECK_HAS(shell_typing("", "path"), "Type next bollox for lesson 1, ");
    CHECK_HAS(shell_typing("", "next_chess"), "unknown game 'chess'");
    finish_part(&app->session.progress, PART_BASICS, false);
    CHECK_INT(lesson_finish(&app->session.progress, &bollox_course.lessons[5], false), 0);
    CHECK_HAS(shell_typing("", "path_bollox"),
              "1. First steps: done.\n2. The other rules: 1 of 4.\n3. Beat level 1: to do.\n");
    CHECK_HAS(shell_typing("", "next"), "Lesson 7");
    finish_part(&app->session.progress, PART_RULES, false);
    CHECK_HAS(shell_typing("", "next"), " v Computer (1).");
}
