/* The review and "find the better move" on the screen. */
#include <string.h>

#include "board/words.h"
#include "support/coaching.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

/* White's f6 lets Black make five, and Black's k6 then lets White. */
#define TWO_BLUNDERS "a1 f3 a2 f4 a3 f5 a4 f6 k6 f7"

static struct app *reviewing_at(const char *moves, size_t ply)
{
    struct app *app = driver_game(&bollox_game, test_format("%s v<Home>", moves));

    while (history_length(driver_history(app)) < ply)
        driver_keys(app, "<Right>");
    return app;
}

/* The cells that have a kind of mark, in the order in which they got it. */
static const char *marked(const struct app *app, enum mark_kind kind)
{
    const struct scene scene = driver_scene(app);
    struct phrase cells = {""};

    for (int i = 0; i < scene.mark_count; i++)
        if (scene.marks[i].kind == kind)
            phrase_add(&cells, " ", words_move(&bollox_game, scene.marks[i].move).text);
    return test_format("%s", cells.text);
}

/* Tab goes round the panel's lines and lessons. */
static void tab_to(struct app *app, const char *label)
{
    const char *first = driver_selection(app);

    while (!strstr(driver_selection(app), label)) {
        driver_keys(app, "<Tab>");
        CHECK(strcmp(driver_selection(app), first) != 0);
    }
}

TEST(the_review_opens_on_the_story_and_the_moments_with_the_detail_a_key_away)
{
    struct app *app = driver_game(&bollox_game, TWO_BLUNDERS " v");
    const char *summary = driver_panel(app);

    CHECK_HAS(driver_panel(app), "White won with five in a row.");
    CHECK_HAS(driver_panel(app), "Black, move 5");
    CHECK_LACKS(driver_panel(app), "bars");
    CHECK_LACKS(driver_panel(app), "1. a1");
    driver_keys(app, "v");
    CHECK_HAS(driver_panel(app), "The bars show who is ahead");
    CHECK_HAS(driver_panel(app), "1. a1");
    driver_keys(app, "<Left>v");
    CHECK_TEXT(driver_panel(app), summary);
}

TEST(enter_leads_through_the_moments_to_the_lesson)
{
    struct app *app = driver_game(&bollox_game, TWO_BLUNDERS " v ");
    int moments = 0;

    for (; strstr(driver_panel(app), "What would you play?"); moments++) {
        CHECK_TEXT(marked(app, MARK_MISTAKE), "");
        driver_keys(app, "t");
        CHECK_HAS(driver_panel(app), "In the game you played");
        driver_keys(app, " ");
    }
    CHECK(moments >= 2 && moments <= 2 * MOMENTS_EACH);
    CHECK_HAS(driver_selection(app), "Black, practise: Fours");

    const char *summary = driver_screen(app);
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Fours Lesson 10");
    driver_keys(app, "q");
    CHECK_TEXT(driver_screen(app), summary);
}

TEST(a_mistake_is_marked_beside_the_better_move_with_why_and_can_be_tried)
{
    struct app *app = reviewing_at(TWO_BLUNDERS, 8);

    CHECK_HAS(driver_panel(app), "k6 (Black): a blunder. You missed a win: a5 makes five.");
    CHECK_HAS(driver_panel(app), "Lesson: Fours");
    CHECK_HAS(driver_panel(app), "Before: a proved win. After: a proved loss.");
    CHECK_TEXT(marked(app, MARK_MISTAKE), "k6");
    CHECK_TEXT(marked(app, MARK_HINT), "a5");
    CHECK_TEXT(marked(app, MARK_POINT), "a1 a2 a3 a4 a5");
    CHECK_HAS(driver_screen(app), "▶a5◀");

    const char *review = driver_screen(app);
    driver_keys(app, "sa5 ");
    CHECK_HAS(driver_panel(app), "Black wins: five in a row.");
    driver_keys(app, "<Escape>");
    CHECK_TEXT(driver_screen(app), review);
    tab_to(app, "Better: ");
    CHECK_HAS(driver_panel(app), "▶ Better: a5");
    driver_keys(app, "q");
    CHECK(driver_history(app) == match_history(&app->session.match));
    CHECK_INT(saves_count(), 1);
}

TEST(the_punishment_is_played_out_a_ghost_at_a_time_and_then_all_is_still)
{
    struct app *app = reviewing_at("f4 e4 f5 e6 f6 a1 f3 f2 f7", 5);

    CHECK_HAS(driver_panel(app), "You left Black's open three, f4 f5 f6.");
    CHECK_TEXT(marked(app, MARK_POINT), "f4 f5 f6");
    CHECK_INT(strlen(marked(app, MARK_GHOST)), 2);
    driver_wait(app, 1000);
    CHECK_INT(strlen(marked(app, MARK_GHOST)), 8);
    CHECK_INT(stack_deadline(&app->stack), NEVER);
    app->session.settings.animation = false;
    driver_keys(app, "<Left><Right>");
    CHECK_INT(strlen(marked(app, MARK_GHOST)), 8);
}

TEST(a_good_move_gets_no_percentage)
{
    struct app *app = reviewing_at(TWO_BLUNDERS, 9);

    CHECK_HAS(driver_panel(app), "f7 (White)");
    CHECK_LACKS(driver_panel(app), "%");
    CHECK_LACKS(driver_panel(app), "proved");
    CHECK_TEXT(marked(app, MARK_GHOST), "");
}

static struct app *asked_about_the_last_blunder(void)
{
    struct app *app = driver_game(&bollox_game, TWO_BLUNDERS " v");

    driver_choose(app, "Black, move 5");
    return app;
}

TEST(the_better_move_is_asked_for_before_it_is_shown)
{
    struct app *app = asked_about_the_last_blunder();

    CHECK_HAS(driver_panel(app), "What would you play?");
    CHECK_TEXT(marked(app, MARK_HINT), "");
    driver_keys(app, "k7 ");
    CHECK_HAS(driver_panel(app), "There is a win here. Look again.");
    CHECK_LACKS(driver_panel(app), "a5");
    CHECK_TEXT(marked(app, MARK_POINT), "");
    driver_keys(app, " a5 ");
    CHECK_HAS(driver_panel(app), "Yes, a5! In the game you played k6.");
}

TEST(a_moments_line_is_stepped_through_and_any_block_will_do)
{
    struct app *app = driver_game(&bollox_game, "f4 e4 f5 e6 f6 a1 f3 f2 f7 v");

    driver_choose(app, "White, move 3");
    driver_keys(app, "k10 ");
    CHECK_HAS(driver_panel(app), "You left Black's open three, f4 f5 f6.");
    CHECK_LACKS(driver_panel(app), "Block it");
    for (const char *const *block = (const char *[]){"f3", "f7", NULL}; *block; block++) {
        driver_keys(app, test_format("r%s ", *block));
        CHECK_HAS(driver_panel(app), test_format("Yes, %s", *block));
    }
    driver_keys(app, "<Right><Right>");
    CHECK_HAS(driver_panel(app), "What follows: a1, f3.");
    driver_keys(app, "<Right><Right><Right>");
    CHECK_INT(history_outcome(driver_history(app)).winner, SIDE_FIRST);
    driver_keys(app, "<Left><Left><Left><Left><Left>");
    CHECK_INT(history_length(driver_history(app)), 5);
}

TEST(the_better_move_is_shown_on_request)
{
    struct app *app = asked_about_the_last_blunder();

    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "You missed a win: a5 makes five.");
    CHECK_LACKS(driver_panel(app), "Yes");
}

TEST(a_review_under_way_shows_its_progress_and_is_cancelled)
{
    struct app *app = driver_game(&nodino_game, NODINO_X_WINS " ");

    coaching_hurry(&app->session.coach, ENDLESS_NODES); /* so that it cannot finish first */
    stack_handle(&app->stack, (struct input){.kind = INPUT_KEY, .key = 'v'}, app->stack.now);
    CHECK_HAS(driver_panel(app), "Reviewing: ");
    driver_keys(app, "<Escape>");
    CHECK_HAS(driver_panel(app), "0 of 31 moves played");
    CHECK(!app->session.coach.job);
}

static void step_through_every_panel(struct app *app, size_t length)
{
    driver_keys(app, "<Home>");
    for (size_t ply = 0; ply < length; ply++)
        driver_keys(app, "<Tab><Tab><Right>");
    driver_keys(app, "v ");
    CHECK_LACKS(driver_panel(app), ": analisi");
    while (!strstr(driver_panel(app), ": analisi"))
        driver_keys(app, "t<Right><Enter>");
}

/* The driver checks that each frame fits. */
TEST(a_review_fits_the_smallest_window_in_italian_with_long_names)
{
    text_set_language(LANGUAGE_ITALIAN);
    for (uint64_t number = 0; number < 4; number++) {
        struct app *app = driver_start();
        struct loaded_game game = {.file.is_ours = false};
        uint64_t seed = number;

        record_init(&game.record, game_at(number % 2));
        tags_set_name(&game.record, SIDE_FIRST, "Massimiliano D'Àngiò III");
        tags_set_name(&game.record, SIDE_SECOND, "Mariagraziella Buonarroti");
        games_play_randomly(&game.record.history, &seed, 50);
        coaching_hurry(&app->session.coach, 300);
        viewer_open(&app->stack, &game, 0, VIEWING_REVIEW);
        driver_resize(app, 60, 16);
        step_through_every_panel(app, history_length(&game.record.history));
        load_free(&game);
        driver_stop(app);
    }
}

TEST(a_tip_fits_the_smallest_window_in_italian_with_long_names_and_a_clock)
{
    text_set_language(LANGUAGE_ITALIAN);
    for (uint64_t number = 0; number < 4; number++) {
        struct app *app = driver_start();
        const struct history *history = match_history(&app->session.match);
        uint64_t seed = number;

        CHECK(
            settings_set(&app->session.settings, SETTING_CLOCK, "10") &&
            settings_set(&app->session.settings, SETTING_FIRST_NAME, "Massimiliano D'Àngiò III") &&
            settings_set(&app->session.settings, SETTING_SECOND_NAME, "Mariagraziella Buonarroti"));
        coaching_hurry(&app->session.coach, 300);
        driver_open_game(app, kit_at((int)number % 2)->game);
        driver_resize(app, 60, 16);
        while (history_outcome(history).ending == ENDING_NONE && history_length(history) < 50) {
            const size_t length = history_length(history);

            driver_keys(app, "t<Down>");
            CHECK_HAS(driver_panel(app), "Consiglio: gioca");
            driver_keys(app, "t");
            driver_paste(app,
                         words_move(history_game(history), games_random_move(history, &seed)).text);
            CHECK_INT(history_length(history), length + 1);
        }
        driver_stop(app);
    }
}
