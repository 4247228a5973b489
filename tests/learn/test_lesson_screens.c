/* Lessons on the screen. */
#include <string.h>

#include "base/utf8.h"
#include "board/words.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/lessons.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define PROGRESS_FOLDER ".local/state/tavoliere"

enum {
    /* A beginner's pace: slow reading, and a look at the board for each key. */
    MILLISECONDS_A_WORD = 600,
    MILLISECONDS_A_KEY = 2000,
    FIVE_MINUTES = 5 * 60 * 1000,
};

/* The exercise that in_lesson last handed to a screen. */
static struct exercise *run;

static struct app *in_lesson(const struct course *course, int lesson, const char *keys)
{
    struct app *app = driver_start();

    run = lesson_start(&app->session, course, lesson - 1);
    exercise_open(&app->stack, run);
    driver_keys(app, keys);
    return app;
}

static bool shows_lesson(struct app *app)
{
    return strstr(driver_panel(app), "Lesson ") || strstr(driver_panel(app), "Lezione ");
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
    if (exercise_is_playing(run))
        driver_keys(app, " ");
}

/* Arrows, bullets and the lines of a drawing are not read. */
static int count_words(const char *text)
{
    int count = 0;

    for (; *text; text += strspn(text, " \n")) {
        const char *word = text;

        count += utf8_next(&word) < U'\u2000';
        text += strcspn(text, " \n");
    }
    return count;
}

struct effort {
    int words, keys;
    milliseconds waiting;
};

static void time_step(struct app *app, struct effort *effort)
{
    const struct step *step = lessons_step(run);

    for (; exercise_is_playing(run); effort->waiting += 100)
        driver_wait(app, 100);
    effort->words += (run->step ? 0 : count_words(lesson_title(lessons_lesson(run)))) +
                     count_words(text_of(step->teach)) + count_words(text_of(step->ask)) +
                     count_words(text_of(step->keys)) + count_words(text_of(TEXT_LESSON_RIGHT)) +
                     count_words(text_of(step->praise));

    const char *keys = test_format("%s ", keys_for(lessons_first_answer(run)));
    effort->keys += (int)strlen(keys);
    driver_keys(app, keys);
}

/* From the first lesson to the first move of a game, reading every word of the path and its recap.
 */
static void time_the_basics(const struct course *course)
{
    struct app *app = in_lesson(course, 1, "");
    struct effort effort = {.keys = 1};

    driver_resize(app, 80, 24);
    while (shows_lesson(app))
        time_step(app, &effort);
    effort.words += count_words(driver_screen(app));
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Computer (1)");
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
static game_move wordiest_miss(void)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&run->history, moves);
    game_move wordiest = 0;
    size_t most = 0;

    for (size_t i = 0; i < count; i += 1 + count / 30 * count / 2) {
        lessons_play(run, moves[i]);
        if (run->phase == PHASE_MISSED && strlen(lessons_verdict(run)) > most) {
            most = strlen(lessons_verdict(run));
            wordiest = moves[i];
        }
        exercise_retry(run);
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

/* The answer is handed over, which spares the hints their search. */
static void show_step(struct app *app)
{
    show_in_both_sizes(app);
    watch(app);
    show_in_both_sizes(app);
    run->kit->game->parse(lessons_first_answer(run), &run->answer);
    run->has_answer = true;
    driver_keys(app, "t");
    show_in_both_sizes(app);
    driver_hurry(app, keys_for(words_move(run->kit->game, wordiest_miss()).text));
    watch(app);
    show_in_both_sizes(app);
    driver_keys(app, " t0 t");
    driver_keys(app, keys_for(lessons_first_answer(run)));
    CHECK_INT(run->phase, PHASE_SOLVED);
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
            struct app *app = in_lesson(course, course->starts[part] + 1, "");

            app->stack.canvas.look.charset = CHARSET_ASCII;
            while (shows_lesson(app))
                show_step(app);
            show_in_both_sizes(app);
            driver_keys(app, "<Home><Right>");
            show_in_both_sizes(app);
            CHECK_INT(course_next_lesson(&app->session.progress, course),
                      course_part_end(course, part));
            driver_stop(app);
        }
}

static bool has_mark(const struct app *app, enum mark_kind kind, const char *name)
{
    const struct scene scene = driver_scene(app);
    game_move cell = 0;

    CHECK_INT(run->kit->game->parse(name, &cell), REFUSAL_NONE);
    return games_is_marked(&scene, kind, cell);
}

TEST(a_wrong_move_is_punished_on_the_board_and_waits_for_a_key)
{
    struct app *app = in_lesson(&bollox_course, 7, "f3 ");
    const struct history *history = &run->history;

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
    CHECK_HAS(driver_panel(in_lesson(&bollox_course, 7, "f3 g5xf5 ")), "✓ Right!");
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

/* Takes the first of Bollox's tactics. */
static struct app *after_fours(const char *first_keys)
{
    return in_lesson(&bollox_course, 10, test_format("%se5  h8  j6 ", first_keys));
}

TEST(only_an_unaided_tactics_lesson_earns_its_tick_and_help_takes_none_away)
{
    struct app *app = after_fours("t");

    CHECK_HAS(driver_panel(app), "with no hint to earn its tick");
    CHECK_INT(stored_credit(&bollox_course, 10), CREDIT_HELPED);
    driver_keys(app, "m");
    CHECK_HAS(driver_selection(app), "~");

    after_fours("a1 ");
    CHECK_INT(stored_credit(&bollox_course, 10), CREDIT_SOLVED);
    CHECK_LACKS(driver_panel(after_fours("t")), "tick");
    CHECK_INT(stored_credit(&bollox_course, 10), CREDIT_SOLVED);
}

TEST(a_hint_costs_no_tick_while_the_rules_are_learned)
{
    CHECK_HAS(driver_panel(in_lesson(&nodino_course, 1, "t3  t7 ")), "✓ Right!");
    CHECK_INT(stored_credit(&nodino_course, 1), CREDIT_SOLVED);
}

TEST(after_the_third_hint_enter_plays_its_move_and_no_typing_outlasts_a_hint)
{
    CHECK_HAS(driver_panel(in_lesson(&bollox_course, 1, "<Up><Up>ttt ")), "Right!");
    CHECK_HAS(driver_panel(in_lesson(&nodino_course, 1, "3t3 ")), "Right!");
    CHECK_TEXT(driver_moves(driver_game(&nodino_game, "55 1t1 ")), "55 51");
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
    CHECK(!driver_scene(app).is_live);

    CHECK_LACKS(driver_panel(in_lesson(&nodino_course, 3, "<Down>")), "54");

    app = in_lesson(&bollox_course, 3, "f7");
    CHECK_LACKS(driver_panel(app), "pre-capture");
    driver_keys(app, " <Left>");
    CHECK_LACKS(driver_panel(app), "cannot reply");
}

TEST(the_repetition_is_played_out)
{
    struct app *app = in_lesson(&bollox_course, 9, "j9xj8  ");
    const size_t before = history_length(&run->history);

    CHECK_HAS(driver_panel(app), "Captures can go round in a circle");
    driver_wait(app, 2000);
    CHECK_INT(history_length(&run->history), before + 2);
    driver_keys(app, " ");
    CHECK_INT(history_length(&run->history), before + 6);
    CHECK_HAS(driver_panel(app), "Begin it again");
    driver_keys(app, "r");
    CHECK_INT(history_length(&run->history), before);
}

TEST(a_scripted_move_comes_after_a_pause)
{
    struct app *app = in_lesson(&bollox_course, 5, "");

    CHECK_HAS(driver_panel(app), "White is about to move");
    driver_wait(app, 500);
    CHECK_INT(history_length(&run->history), 7);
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
    driver_keys(app, "m");
    CHECK_HAS(driver_selection(app), "10 ");
    driver_keys(app, "99 ");
    CHECK_HAS(driver_panel(app), "There is no lesson 99");
    driver_keys(app, "<Escape>");
    driver_choose(app, "First steps");
    CHECK_HAS(driver_panel(app), "Lesson 1 of 5");
}

TEST(the_help_leads_to_the_tutorial_and_back_to_the_game)
{
    struct app *app = driver_game(&bollox_game, "e5 ?t");

    CHECK_HAS(driver_panel(app), "Lesson 1 of 5");
    driver_keys(app, "a1 q");
    CHECK_HAS(driver_panel(app), "Black played e5.");
    driver_keys(app, "?tnnnnn");
    CHECK_HAS(driver_selection(app), "Back to your game");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Black played e5.");
    CHECK_TEXT(driver_moves(app), "e5");
}

TEST(the_basics_end_in_a_game_in_which_the_computer_replies)
{
    struct app *app = in_lesson(&nodino_course, 5, "n");

    CHECK_HAS(driver_screen(app), "You can play Nodino");
    CHECK_HAS(driver_panel(app), "Enter: a game against level 1");
    driver_keys(app, " 55 ");
    driver_wait(app, 1000);
    CHECK_INT(history_length(match_history(&app->session.match)), 2);
    driver_keys(app, "qq");
    CHECK_HAS(driver_panel(app), "The other rules");
    CHECK_LACKS(driver_screen(app), "You can play Nodino");
    driver_click_text(app, "A game for two");
    driver_keys(app, "55 ");
    driver_wait(app, 1000);
    CHECK_TEXT(driver_moves(app), "55");
}

TEST(each_part_leads_to_the_next)
{
    struct app *app = in_lesson(&bollox_course, 5, "n");

    driver_choose(app, "The other rules");
    CHECK_HAS(driver_panel(app), "Lesson 6 of 9");
    driver_keys(app, "nnnn");
    CHECK_HAS(driver_screen(app), "That is all there is to Bollox");
    driver_choose(app, "Tactics");
    CHECK_HAS(driver_panel(app), "Lesson 10 of");

    app = in_lesson(&bollox_course, bollox_course.count, "n");
    CHECK_HAS(driver_screen(app), "Bollox: before each move");
    CHECK_HAS(driver_selection(app), "Puzzles");
    driver_select(app, "The higher levels");
    CHECK_HAS(driver_panel(app), "a game at your level");
    driver_click_text(app, "Puzzles");
    CHECK_HAS(driver_panel(app), "Bollox puzzle 1");
}

static void beat(int level)
{
    saves_add(test_format("%d.txt", level), level,
              test_format("[Computer \"second\"]\n[Level \"%d\"]\n" BOLLOX_BLACK_WINS, level));
}

TEST(whoever_has_beaten_level_1_is_offered_more_to_learn_first)
{
    beat(1);
    struct app *app = in_lesson(&bollox_course, 9, "");

    session_results(&app->session);
    driver_keys(app, "n");
    CHECK_HAS(driver_selection(app), "Tactics");
    CHECK_HAS(shell_typing("tutorial bollox 9", "skip"),
              "1. Tactics: lesson 10, Fours\n2. Play the computer, at your level\n");
    beat(5);
    CHECK_HAS(shell_typing("tutorial bollox 19", "skip"), "Play the computer, at your level\n");
}

TEST(the_menu_suggests_the_tutorial_only_to_a_newcomer)
{
    struct app *app = driver_menu("");

    CHECK_HAS(driver_selection(app), "Play Nodino");
    driver_select(app, "Learn");
    CHECK_HAS(driver_selection(app), "start here");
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
    CHECK_INT(lessons_done(&driver_start()->session.progress, &nodino_course), 2);
}

TEST(a_progress_file_that_cannot_be_written_stops_no_lesson)
{
    shell_ok("mkdir -p " PROGRESS_FOLDER "/progress.txt");
    struct app *app = in_lesson(&nodino_course, 2, "8 ");

    CHECK_HAS(driver_panel(app), "Progress is not being saved");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Lesson 3 of 5");
    CHECK_INT(lessons_done(&app->session.progress, &nodino_course), 1);
}
