/* The tutorial's screens, with no terminal. */
#include <string.h>

#include "board/words.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "learn/lesson_words.h"
#include "learn/milestone.h"
#include "support/driver.h"
#include "support/lessons.h"
#include "support/shell.h"
#include "support/test.h"

#define PROGRESS_FOLDER ".local/state/tavoliere"

enum {
    /* A beginner's pace: slow reading, and a look at the board for each key. */
    MILLISECONDS_A_WORD = 600,
    MILLISECONDS_A_KEY = 2000,
    FIVE_MINUTES = 5 * 60 * 1000,
};

static struct app *in_lesson(const struct course *course, int lesson, const char *keys)
{
    struct app *app = driver_start();

    lesson_open(&app->stack, kit_of(course->game), lesson - 1);
    driver_keys(app, keys);
    return app;
}

/* The keys for a move: its cell and Enter, and for a capture the stone and Enter. */
static const char *keys_for(const char *move)
{
    char *keys = test_format("%s ", move);

    if (strchr(keys, 'x'))
        *strchr(keys, 'x') = ' ';
    return keys;
}

static void watch(struct app *app)
{
    if (lesson_run_is_playing(&LESSON(app)->run))
        driver_keys(app, " ");
}

static int count_words(const char *text)
{
    int count = 0;

    for (; *text; text++)
        count += !strchr(" \n", *text) && strchr(" \n", text[1]);
    return count;
}

struct effort {
    int words, keys;
    milliseconds waiting;
};

static void time_step(struct app *app, struct effort *effort)
{
    const struct lesson_run *run = &LESSON(app)->run;
    const struct step *step = lesson_run_step(run);

    for (; lesson_run_is_playing(run); effort->waiting += 100)
        driver_wait(app, 100);
    effort->words += (run->step ? 0 : count_words(lesson_title(lesson_run_lesson(run)))) +
                     count_words(text_of(step->teach)) + count_words(text_of(step->ask)) +
                     count_words(text_of(step->keys)) + count_words(text_of(step->praise));

    const char *keys = test_format("%s ", keys_for(lessons_first_answer(run)));
    effort->keys += (int)strlen(keys);
    driver_keys(app, keys);
}

/* From the first lesson to the first move of a game, reading every word of the last page. */
static void time_the_basics(const struct course *course)
{
    struct app *app = in_lesson(course, 1, "");
    struct effort effort = {.keys = 1};

    driver_resize(app, 80, 24);
    while (driver_shows(app, lesson_draw))
        time_step(app, &effort);
    effort.words += count_words(driver_screen(app));
    driver_keys(app, " ");
    CHECK(driver_shows(app, game_draw));
    test_note("%s: %d words, %d keys", course->game->name, effort.words, effort.keys);
    CHECK(effort.words * MILLISECONDS_A_WORD + effort.keys * MILLISECONDS_A_KEY + effort.waiting <=
          FIVE_MINUTES);
    driver_stop(app);
}

TEST(the_first_five_lessons_take_five_minutes)
{
    for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        text_set_language(language);
        for (int c = 0; kit_at(c); c++)
            time_the_basics(kit_at(c)->course);
    }
}

/* Of a few wrong moves, or of all in a small board, the one that is told most. */
static game_move wordiest_miss(struct lesson_run *run)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&run->history, moves);
    game_move wordiest = 0;
    size_t most = 0;

    for (size_t i = 0; i < count; i += 1 + count / 30 * count / 2) {
        lesson_run_move(run, moves[i]);
        if (run->stage == STAGE_MISSED && strlen(run->feedback.text) > most) {
            most = strlen(run->feedback.text);
            wordiest = moves[i];
        }
        lesson_run_retry(run);
    }
    CHECK(most);
    return wordiest;
}

static void show_in_both_sizes(struct app *app)
{
    for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        text_set_language(language);
        driver_resize(app, 80, 24);
        driver_resize(app, 60, 16);
    }
}

/* The hints are set by hand, which spares the search for an answer that is known. */
static void show_step(struct app *app)
{
    struct lesson_run *run = &LESSON(app)->run;

    show_in_both_sizes(app);
    watch(app);
    show_in_both_sizes(app);
    run->course->game->parse(lessons_first_answer(run), &run->answer);
    run->hint = HINT_IDEA;
    show_in_both_sizes(app);
    driver_hurry(app, keys_for(words_move(run->course->game, wordiest_miss(run)).text));
    watch(app);
    show_in_both_sizes(app);
    driver_keys(app, " t0 t");
    driver_keys(app, keys_for(lessons_first_answer(run)));
    CHECK_INT(run->stage, STAGE_SOLVED);
    watch(app);
    show_in_both_sizes(app);
    driver_keys(app, " ");
}

/* In ASCII, where an accent takes a column of its own. */
TEST(every_step_fits_in_both_languages)
{
    for (int c = 0; kit_at(c); c++)
        for (enum part part = PART_BASICS; part < PART_COUNT; part++) {
            const struct course *course = kit_at(c)->course;
            struct app *app = in_lesson(course, course_part_start(course, part) + 1, "");

            app->stack.canvas.look.charset = CHARSET_ASCII;
            while (driver_shows(app, lesson_draw))
                show_step(app);
            show_in_both_sizes(app);
            driver_keys(app, "<End> ");
            show_in_both_sizes(app);
            CHECK_INT(course_next_lesson(&app->session.progress, course),
                      course_part_end(course, part));
            driver_stop(app);
        }
}

static struct scene scene_in(const struct app *app)
{
    struct scene scene = picker_scene(&LESSON(app)->turn.picker);

    lessons_mark(&scene, &LESSON(app)->run);
    return scene;
}

static bool has_mark(const struct app *app, enum mark_kind kind, const char *name)
{
    const struct scene scene = scene_in(app);
    game_move cell = 0;

    CHECK_INT(LESSON(app)->run.course->game->parse(name, &cell), REFUSAL_NONE);
    return scene_mark_on(&scene, kind, cell) != NULL;
}

TEST(a_wrong_move_is_punished_on_the_board_and_waits_for_a_key)
{
    struct app *app = in_lesson(&bollox_course, 7, "f3 ");
    const struct history *history = &LESSON(app)->run.history;

    CHECK_HAS(driver_panel(app), "That lets White make five at f8.");
    CHECK(has_mark(app, MARK_MISTAKE, "f3"));
    CHECK_INT(history_outcome(history).winner, SIDE_NONE);
    driver_wait(app, 60000);
    CHECK_INT(history_outcome(history).winner, SIDE_SECOND);
    CHECK_HAS(driver_panel(app), "Enter: try again");
    driver_keys(app, " ");
    CHECK_INT(history_length(history), 10);
    CHECK_HAS(driver_panel(app), "Only one move saves you.");
    CHECK_LACKS(driver_panel(app), "Stuck?");
    driver_keys(app, "f8   ");
    CHECK_HAS(driver_panel(app), "Stuck? t gives a hint.");
}

TEST(a_move_typed_over_a_punishment_counts)
{
    CHECK_INT(LESSON(in_lesson(&bollox_course, 7, "f3 g5xf5 "))->run.stage, STAGE_SOLVED);
}

TEST(hints_name_the_idea_then_the_area_then_the_move)
{
    struct app *app = in_lesson(&bollox_course, 7, "t");

    CHECK_HAS(driver_panel(app), "Hint 1/3: No block is enough");
    CHECK(!has_mark(app, MARK_AREA, "g5") && !has_mark(app, MARK_HINT, "g5"));
    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Hint 2/3: Look round");
    CHECK(has_mark(app, MARK_AREA, "g5") && !has_mark(app, MARK_HINT, "g5"));
    driver_keys(app, "tt");
    CHECK_HAS(driver_panel(app), "Hint 3/3: Play g5 and take f5.");
    CHECK(has_mark(app, MARK_HINT, "g5"));
}

static enum credit stored_credit(const struct course *course, int lesson)
{
    return lesson_credit(&driver_start()->session.progress, &course->lessons[lesson - 1]);
}

TEST(only_an_unaided_lesson_earns_its_tick_and_help_takes_none_away)
{
    struct app *app = in_lesson(&nodino_course, 1, "t3  7 ");

    CHECK_HAS(driver_panel(app), "with no hint to earn its tick");
    CHECK_INT(stored_credit(&nodino_course, 1), CREDIT_HELPED);
    driver_keys(app, "q");
    tutorial_open(&app->stack, &nodino_kit);
    driver_click_text(app, "All the lessons");
    CHECK(strstr(driver_screen(app), "Three in a line") < strstr(driver_screen(app), "~  "));
    CHECK_HAS(driver_screen(app), "▶ 2 Nine boards in one");

    in_lesson(&nodino_course, 1, "9 3  7 ");
    CHECK_INT(stored_credit(&nodino_course, 1), CREDIT_SOLVED);
    CHECK_LACKS(driver_panel(in_lesson(&nodino_course, 1, "t3  7 ")), "tick");
    CHECK_INT(stored_credit(&nodino_course, 1), CREDIT_SOLVED);
}

TEST(a_step_that_asks_for_the_arrows_shows_the_cursor)
{
    for (int c = 0; kit_at(c); c++)
        for (int i = 0; i < kit_at(c)->course->count; i++)
            for (int s = 0; s < MOST_STEPS; s++) {
                const struct step *step = &kit_at(c)->course->lessons[i].steps[s];

                CHECK_INT(step->cursor != NULL, strstr(text_of(step->keys), "arrows") != NULL);
            }
    CHECK(has_mark(in_lesson(&bollox_course, 1, ""), MARK_CURSOR, "e6"));
}

TEST(no_rule_shows_before_its_lesson)
{
    struct app *app = in_lesson(&nodino_course, 2, "<Down>");

    CHECK_LACKS(driver_screen(app), "sends");
    CHECK_LACKS(driver_screen(app), "→O");
    driver_keys(app, " ");
    driver_wait(app, 1000);
    CHECK_LACKS(driver_screen(app), "58");
    CHECK(!scene_in(app).is_live);

    CHECK_LACKS(driver_panel(in_lesson(&nodino_course, 3, "<Down>")), "54");

    app = in_lesson(&bollox_course, 3, "f7");
    CHECK_LACKS(driver_panel(app), "pre-capture");
    driver_keys(app, " <Left>");
    CHECK_LACKS(driver_panel(app), "cannot reply");
}

TEST(the_repetition_is_played_out)
{
    struct app *app = in_lesson(&bollox_course, 9, "k8xi8   ");
    const size_t before = history_length(&LESSON(app)->run.history);

    CHECK_HAS(driver_panel(app), "Captures can go round in a circle");
    driver_wait(app, 2000);
    CHECK_INT(history_length(&LESSON(app)->run.history), before + 2);
    driver_keys(app, " ");
    CHECK_INT(history_length(&LESSON(app)->run.history), before + 12);
    CHECK_HAS(driver_panel(app), "Begin it again");
    driver_keys(app, "r");
    CHECK_INT(history_length(&LESSON(app)->run.history), before);
}

TEST(a_scripted_move_comes_after_a_pause)
{
    struct app *app = in_lesson(&bollox_course, 5, "");

    CHECK_HAS(driver_panel(app), "White is about to move");
    driver_wait(app, 500);
    CHECK_INT(history_length(&LESSON(app)->run.history), 7);
    driver_wait(app, 500);
    CHECK_HAS(driver_panel(app), "White has captured");
    driver_wait(app, 300); /* the stone fades */
    CHECK_INT(stack_deadline(&app->stack), NEVER);
}

TEST(the_learner_can_skip_go_back_and_pick_a_lesson)
{
    struct app *app = in_lesson(&nodino_course, 2, "8 ");

    driver_keys(app, "nn");
    CHECK_HAS(driver_panel(app), "Lesson 4 of 5");
    driver_keys(app, "pppp");
    CHECK_HAS(driver_panel(app), "Lesson 1 of 5");
    driver_keys(app, "m7 ");
    CHECK_HAS(driver_panel(app), "Lesson 7 of 9");
    driver_keys(app, "m10 ");
    CHECK_HAS(driver_panel(app), "Lesson 10 of");
    driver_keys(app, "m<Left> ");
    CHECK_HAS(driver_panel(app), "Lesson 1 of 5");
}

TEST(the_help_leads_to_the_tutorial_and_back_to_the_game)
{
    struct app *app = driver_game(&bollox_game, "e5 ?t");

    CHECK_HAS(driver_panel(app), "Lesson 1 of 5");
    driver_keys(app, "a1 q");
    CHECK_HAS(driver_panel(app), "Black played e5.");
    driver_keys(app, "?tnnnnn");
    driver_click_text(app, "Back to your game");
    CHECK_TEXT(driver_moves(app), "e5");
}

TEST(the_basics_end_in_a_game_in_which_the_computer_replies)
{
    struct app *app = in_lesson(&nodino_course, 5, "n");

    CHECK_HAS(driver_screen(app), "▶ Play the computer, level 1");
    driver_keys(app, " 55 ");
    driver_wait(app, 1000);
    CHECK_INT(history_length(match_history(&app->session.match)), 2);
    driver_keys(app, "qq");
    CHECK_HAS(driver_screen(app), "The other rules: lessons 6–9");
    driver_click_text(app, "Two players at this keyboard");
    driver_keys(app, "55 ");
    driver_wait(app, 1000);
    CHECK_TEXT(driver_moves(app), "55");
}

TEST(each_part_offers_the_next)
{
    CHECK_HAS(driver_panel(in_lesson(&bollox_course, 5, "n<Down> ")), "Lesson 6 of 9");
    CHECK_HAS(driver_panel(in_lesson(&bollox_course, 9, "n<Down> ")), "Lesson 10 of");

    struct app *app = in_lesson(&bollox_course, bollox_course.count, "n");
    CHECK_HAS(driver_screen(app), "Play the computer, level 2");
    CHECK_HAS(driver_screen(app), "▶ Practise with puzzles");
    driver_click_text(app, "puzzles");
    CHECK_HAS(driver_screen(app), "uzzle");
    CHECK_LACKS(driver_screen(app), "Practise with puzzles");
}

TEST(whoever_has_beaten_level_1_is_offered_more_to_learn_first)
{
    const struct milestone rules = milestone_of(&nodino_course, PART_RULES, 1, false);

    CHECK_INT(rules.offers[0], OFFER_NEXT_PART);
    CHECK_INT(rules.level, 2);
    CHECK_INT(milestone_of(&nodino_course, PART_TACTICS, 5, false).level, LEVEL_STRONGEST);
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
    static const char damaged[] = "junk\n\0\0\0lesson: nodino/win\nlesson: nodi\0\0";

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
    CHECK_HAS(driver_panel(app), "Lesson 3 of 5");
    CHECK_INT(course_lessons_done(&app->session.progress, &nodino_course), 1);
}
