/* The tutorial's screens, with no terminal. */

#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "present/words.h"
#include "support/driver.h"
#include "support/shell.h"
#include "support/test.h"

#define PROGRESS_FOLDER ".local/state/tavoliere"

static struct app *in_lesson(const struct course *course, int lesson, const char *keys)
{
    struct app *app = driver_start();

    lesson_open(&app->stack, kit_of(course->game), lesson - 1);
    driver_keys(app, keys);
    return app;
}

/* Tries every legal move, with the hint on show, so that every answer is seen to fit. */
static void take_step(struct app *app)
{
    const struct lesson_run *run = &LESSON(app)->run;
    game_move moves[GAME_MAX_MOVES];

    driver_wait(app, 1000);
    driver_keys(app, "t");
    const size_t count = history_legal_moves(&run->history, moves);
    for (size_t i = 0; i < count; i++) {
        driver_keys(app, test_format("%s ", words_move(run->course->game, moves[i]).text));
        driver_keys(app, run->stage == STAGE_MISSED ? "<Up>r" : "r");
    }
    driver_keys(
        app, test_format("%s ",
                         words_move(run->course->game, game_move_cell(LESSON(app)->answer)).text));
    if (picker_is_choosing(&LESSON(app)->turn.picker))
        driver_keys(
            app, test_format(
                     "a1 %s ",
                     words_move(run->course->game, bollox_move_taken(LESSON(app)->answer)).text));
    CHECK_INT(run->stage, STAGE_SOLVED);
    driver_keys(app, " ");
}

static void take_both_courses(enum language language, enum charset charset, int width, int height)
{
    text_set_language(language);
    for (int c = 0; kit_at(c); c++) {
        struct app *app = in_lesson(kit_at(c)->course, 1, "");

        app->stack.canvas.look.charset = charset;
        driver_resize(app, width, height);
        while (driver_shows(app, lesson_draw))
            take_step(app);
        CHECK_INT(course_lessons_done(&app->session.progress, kit_at(c)->course), 9);
        CHECK_HAS(driver_screen(app), SAY(TEXT_MENU_PLAY, kit_at(c)->course->game->title).text);
        driver_keys(app, "<Down> ");
        driver_keys(app, c ? "<End> " : "<Home> ");
        CHECK_HAS(driver_screen(app), text_of(TEXT_SUMMARY));
    }
}

TEST(both_courses_are_finished_and_fit_in_english)
{
    take_both_courses(LANGUAGE_ENGLISH, CHARSET_UNICODE, 80, 24);
}

TEST(both_courses_are_finished_and_fit_in_italian)
{
    take_both_courses(LANGUAGE_ITALIAN, CHARSET_UNICODE, 80, 24);
}

TEST(both_courses_fit_the_smallest_window)
{
    take_both_courses(LANGUAGE_ENGLISH, CHARSET_ASCII, 60, 16);
    take_both_courses(LANGUAGE_ITALIAN, CHARSET_ASCII, 60, 16);
}

TEST(a_wrong_move_shows_then_the_task_starts_over_and_a_second_marks_the_answer)
{
    struct app *app = in_lesson(&nodino_course, 3, "57 ");

    CHECK_HAS(driver_panel(app), "sends O to the bottom-left board");
    CHECK_INT(history_length(&LESSON(app)->run.history), 1);
    driver_wait(app, 2000);
    CHECK_INT(history_length(&LESSON(app)->run.history), 0);
    CHECK_LACKS(driver_panel(app), "Hint");

    app = in_lesson(&bollox_course, 3, "a1 ");
    driver_keys(app, "f4 ");
    CHECK_HAS(driver_panel(app), "f4: the cell is taken.");
    CHECK_HAS(driver_screen(app), "▶f7◀");
}

TEST(a_scripted_move_comes_after_a_pause)
{
    struct app *app = in_lesson(&bollox_course, 5, "");

    CHECK_HAS(driver_panel(app), "White is about to move");
    driver_wait(app, 500);
    CHECK_INT(history_length(&LESSON(app)->run.history), 3);
    driver_wait(app, 500);
    CHECK_HAS(driver_panel(app), "White has just captured");
    driver_wait(app, 300); /* the stone fades */
    CHECK_INT(stack_deadline(&app->stack), NEVER);
}

TEST(the_learner_can_skip_go_back_and_pick_a_lesson)
{
    struct app *app = in_lesson(&nodino_course, 2, "8 ");

    driver_keys(app, "nn");
    CHECK_HAS(driver_panel(app), "Lesson 4 of 9");
    driver_keys(app, "pppp");
    CHECK_HAS(driver_panel(app), "Lesson 1 of 9");
    driver_keys(app, "m");
    CHECK_HAS(driver_panel(app), "✓    3 Sending");
    CHECK_HAS(driver_panel(app), "1/9");
    driver_keys(app, "7 ");
    CHECK_HAS(driver_panel(app), "Lesson 7 of 9");
}

TEST(the_help_leads_to_the_tutorial_and_back_to_the_game)
{
    struct app *app = driver_game(&bollox_game, "e5 ?t");

    CHECK_HAS(driver_panel(app), "Lesson 1 of 9");
    driver_keys(app, "a1 q");
    CHECK_HAS(driver_panel(app), "Black played e5.");
    driver_keys(app, "?tnnnnnnnnn");
    driver_click_text(app, "Back to your game");
    CHECK_TEXT(driver_moves(app), "e5");
}

TEST(the_summary_starts_a_game)
{
    CHECK_HAS(driver_panel(in_lesson(&nodino_course, 9, "n ")), "X, start in any board.");
}

TEST(the_menu_suggests_the_tutorial_only_to_a_newcomer)
{
    struct app *app = driver_menu("");

    CHECK_HAS(driver_panel(app), "▶ Tutorial");
    driver_keys(app, "  3  7 ");
    CHECK_LACKS(driver_panel(driver_menu("")), "start here");
    CHECK_TEXT(test_read_file(test_path(PROGRESS_FOLDER "/progress.txt")),
               "format: 1\nlesson: nodino/tris\n");
}

TEST(a_damaged_progress_file_keeps_its_good_lines_and_takes_new_ones)
{
    static const char damaged[] = "\xFF\xFFjunk\0\0\0lesson: nodino/win\nlesson: nodi";

    shell_ok("mkdir -p " PROGRESS_FOLDER);
    test_write_bytes(test_path(PROGRESS_FOLDER "/progress.txt"), damaged, sizeof damaged - 1);
    in_lesson(&nodino_course, 2, "8 ");
    CHECK_INT(course_lessons_done(&driver_start()->session.progress, &nodino_course), 2);
}

TEST(a_progress_file_that_cannot_be_written_stops_no_lesson)
{
    shell_ok("mkdir -p " PROGRESS_FOLDER "/progress.txt");
    struct app *app = in_lesson(&nodino_course, 2, "8 ");

    CHECK_HAS(driver_panel(app), "Progress is not being saved");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Lesson 3 of 9");
    CHECK_INT(course_lessons_done(&app->session.progress, &nodino_course), 1);
}
