/* Puzzles as they are played: their hints, refutations, ticks and list. */
#include <string.h>

#include "board/words.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "learn/puzzle_words.h"
#include "screens/learn/puzzle_list.h"
#include "support/driver.h"
#include "support/exhaust.h"
#include "support/shell.h"
#include "support/test.h"

#define LIST(app) ((struct puzzle_list *)driver_top(app, puzzle_list_draw))

static struct app *at_puzzle(const struct puzzle_book *book, int index)
{
    struct app *app = driver_start();

    puzzle_open_at(&app->stack, (struct puzzle_set){.book = book}, index);
    return app;
}

static void play(struct app *app, game_move move)
{
    driver_keys(app,
                test_format("%s ", words_move(history_game(&PUZZLE(app)->run.history), move).text));
    driver_wait(app, 700);
}

static void answer(struct app *app)
{
    play(app, PUZZLE(app)->run.solution.move);
}

static int count_marks(const struct puzzle_run *run, enum mark_kind kind)
{
    struct scene scene = scene_of(history_position(&run->history));
    int count = 0;

    puzzles_mark(run, &scene);
    for (int i = 0; i < scene.mark_count; i++)
        count += scene.marks[i].kind == kind;
    return count;
}

/* Against the best defence, the hints take exactly as many moves as the puzzle says. */
static void play_out(struct app *app)
{
    const struct puzzle_run *run = &PUZZLE(app)->run;

    for (int turns = run->turns; run->stage == PUZZLE_ASKING; turns--) {
        CHECK_INT(run->turns, turns);
        for (enum hint_step step = HINT_IDEA; step <= HINT_MOVE; step++) {
            driver_keys(app, "t");
            CHECK_HAS(driver_panel(app), puzzles_hint(run).text);
        }
        answer(app);
    }
    CHECK_INT(run->stage, PUZZLE_SOLVED);
    CHECK(run->goal == PUZZLE_DEFEND || run->turns == 1);
}

TEST(every_puzzle_is_played_out_by_its_hints_in_the_smallest_window)
{
    for (int k = 0; kit_at(k); k++) {
        const struct puzzle_set set = {.book = kit_at(k)->puzzles};
        struct app *app = at_puzzle(set.book, 0);

        driver_resize(app, 60, 16);
        for (int i = 0; i < set.book->count; i++) {
            test_note("%s puzzle %d", kit_at(k)->game->name, PUZZLE(app)->run.index + 1);
            text_set_language(i % 4 ? LANGUAGE_ITALIAN : LANGUAGE_ENGLISH);
            play_out(app);
            driver_keys(app, " ");
        }
        CHECK_INT(PUZZLE(app)->run.index, 0);
        CHECK_INT(puzzle_set_tally(set, &driver_start()->session.progress).helped, set.book->count);
    }
}

TEST(a_puzzle_accepts_exactly_the_moves_that_win)
{
    for (int k = 0; kit_at(k); k++) {
        const struct game *game = kit_at(k)->game;
        struct app *app = at_puzzle(kit_at(k)->puzzles, 9);
        const union position start = *history_position(&PUZZLE(app)->run.history);
        game_move moves[GAME_MAX_MOVES];
        const size_t count = game->moves(&start, moves);

        exhaust_take_suggestions(game);
        for (size_t i = 0; i < count; i += 1 + (size_t)k * 6) {
            union position after = start;

            game->play(&after, moves[i]);
            play(app, moves[i]);
            CHECK_INT(PUZZLE(app)->run.stage != PUZZLE_FAILED,
                      exhaust_loses(game, &after, LONGEST_PUZZLE - 1));
            driver_keys(app, "r");
        }
    }
}

static void check_refutation(const struct puzzle_run *run)
{
    const struct game *game = history_game(&run->history);
    union position position = *history_position(&run->history);

    CHECK_INT(run->stage, PUZZLE_FAILED);
    CHECK_INT(count_marks(run, MARK_MISTAKE), 1);
    CHECK_INT(puzzles_ghosts(run).count, run->reply.length);
    CHECK(run->reply.is_fatal && run->reply.length < 2 * run->turns);
    for (int i = 0; i < run->reply.length; i++) {
        CHECK_INT(game->check(&position, run->reply.line[i]), REFUSAL_NONE);
        game->play(&position, run->reply.line[i]);
    }
    CHECK_INT(game->outcome(&position).winner, side_opponent(run->solver));
}

TEST(a_wrong_defence_is_refuted_by_ghosts_that_play_the_game_to_its_loss)
{
    text_set_language(LANGUAGE_ITALIAN);
    for (int k = 0; kit_at(k); k++) {
        const struct puzzle_set set = {kit_at(k)->puzzles, TOPIC_DEFENCE, GRADE_ANY};
        struct app *app = driver_start();

        driver_resize(app, 60, 16);
        puzzle_open_at(&app->stack, set, NO_PUZZLE);

        const struct puzzle_run *run = &PUZZLE(app)->run;
        for (int i = 0; i < puzzle_run_tally(run).count; i += 3) {
            game_move moves[GAME_MAX_MOVES];

            history_legal_moves(&run->history, moves);
            play(app, moves[moves[0] == run->solution.move]);
            check_refutation(run);
            driver_keys(app, "nnn");
        }
        CHECK_INT(puzzle_run_tally(run).solved + puzzle_run_tally(run).helped, 0);
    }
}

TEST(the_ghosts_that_refute_a_move_come_one_by_one_and_then_all_is_still)
{
    struct app *app = driver_start();

    puzzle_open_at(&app->stack, (struct puzzle_set){&nodino_puzzles, TOPIC_DEFENCE, GRADE_HARD},
                   NO_PUZZLE);
    driver_keys(app, "2 ");
    driver_wait(app, 700);
    CHECK_HAS(driver_screen(app), "o1");
    CHECK_LACKS(driver_screen(app), "x2");
    driver_wait(app, 3000);
    CHECK_HAS(driver_screen(app), "o5");
    CHECK(stack_deadline(&app->stack) == NEVER);
}

TEST(the_clue_to_capturing_a_block_does_not_say_to_block)
{
    struct app *app = at_puzzle(&bollox_puzzles, 61);

    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Find a move that frees a line by a capture.");
}

TEST(the_hints_of_a_puzzle_name_the_idea_then_the_area_then_the_move)
{
    struct app *app = at_puzzle(&bollox_puzzles, 0);
    const struct puzzle_run *run = &PUZZLE(app)->run;

    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Find a move that makes five.");
    CHECK_INT(count_marks(run, MARK_AREA) + count_marks(run, MARK_HINT), 0);
    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Look round ");
    CHECK(count_marks(run, MARK_AREA) > 1 && count_marks(run, MARK_HINT) == 0);
    driver_keys(app, "tt");
    CHECK_HAS(driver_panel(app), test_format("Play %s.", bollox_puzzles.puzzles[0].answer));
    CHECK_INT(count_marks(run, MARK_HINT), 1);
}

TEST(only_an_unaided_solution_of_a_puzzle_earns_the_tick_and_no_hint_takes_it_away)
{
    struct app *app = at_puzzle(&nodino_puzzles, 0);

    driver_keys(app, "tr");
    answer(app);
    CHECK_HAS(driver_panel(app), "Solved, with a hint.");
    driver_keys(app, "np");
    answer(app);
    CHECK_HAS(driver_panel(app), "puzzle 1 ✓");
    driver_keys(app, "rt");
    answer(app);
    CHECK_TEXT(shell_ok("cat .local/state/tavoliere/progress.txt"),
               "format: 1\npuzzle-helped: nodino/1\npuzzle: nodino/1\n");
    CHECK_INT(puzzle_credit(&driver_start()->session.progress, &nodino_puzzles, 0), CREDIT_SOLVED);
}

TEST(the_list_of_puzzles_opens_a_topic_a_difficulty_or_a_number)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Puzzles");
    driver_keys(app, "<Tab><Down><Down><Right><Right> ");
    CHECK_HAS(driver_panel(app), "Medium · The only defence");
    CHECK_HAS(driver_panel(app), "find the only defence");
    answer(app);
    CHECK_HAS(driver_panel(app), "Every other move loses within 2 moves.");
    driver_keys(app, "m");
    CHECK_HAS(driver_screen(app), " 1/");
    CHECK_INT(LIST(app)->set.grade, GRADE_MEDIUM);
    driver_keys(app, "999 ");
    CHECK_HAS(driver_screen(app), "There is no puzzle 999");
    driver_keys(app, "<Escape>27 ");
    CHECK_HAS(driver_panel(app), "Bollox puzzle 27");
    driver_keys(app, "q");
    driver_click_text(app, "Nodino");
    driver_click_text(app, "The sacrifice");
    CHECK_HAS(driver_panel(app), "Easy · The sacrifice");
}

TEST(every_row_of_the_list_of_puzzles_can_be_seen_in_the_smallest_window)
{
    for (int i = 0; i < 2 * LANGUAGE_COUNT; i++) {
        struct app *app = driver_start();

        text_set_language((enum language)(i % 2));
        driver_resize(app, 60, 16);
        puzzle_list_open(&app->stack, kit_at(i / 2));
        do {
            const struct topic topic = puzzles_topic(LIST(app)->set.book, LIST(app)->set.topic);

            CHECK_HAS(driver_screen(app), test_format("▶ %s", text_of(topic.title)));
            driver_keys(app, "<Right><Down>");
        } while (LIST(app)->set.topic != TOPIC_ANY);
    }
}

TEST(the_longest_headings_and_tallies_of_puzzles_stay_apart_at_every_width)
{
    struct app *app = driver_start();

    for (int i = 1; i < nodino_puzzles.count; i++)
        CHECK_INT(puzzle_finish(&app->session.progress, &nodino_puzzles, i, false), 0);
    text_set_language(LANGUAGE_ITALIAN);
    puzzle_list_open(&app->stack, &nodino_kit);
    for (int i = 0; i < 2 * 24; i++) {
        driver_resize(app, 60 + i / 2, i % 2 ? 16 : 24);
        CHECK_HAS(driver_screen(app), " Difficile");
        CHECK_HAS(driver_screen(app),
                  test_format("%d/%d ", nodino_puzzles.count - 1, nodino_puzzles.count));
    }
}

TEST(after_the_last_puzzle_of_all_comes_the_list)
{
    struct app *app = driver_start();

    for (int i = 0; i < nodino_puzzles.count; i++)
        CHECK(i == 2 || puzzle_finish(&app->session.progress, &nodino_puzzles, i, false) == 0);
    puzzle_open(&app->stack, &nodino_kit, NULL);
    answer(app);
    CHECK_HAS(driver_panel(app), "the last of them all");
    driver_keys(app, " ");
    CHECK_HAS(driver_screen(app), test_format("✓ %d", nodino_puzzles.count));
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "puzzle 1 ✓");
    CHECK_HAS(shell_typing("puzzles", "quit"), "You have solved all of these");
}

TEST(line_mode_lists_chooses_hints_at_and_refutes_puzzles)
{
    const char *hinted = shell_typing(
        "puzzles bollox", test_format("hint hint hint %s list", bollox_puzzles.puzzles[0].answer));

    CHECK_HAS(hinted, "Find a move that makes five.\nLook round ");
    CHECK_HAS(hinted, "Solved, with a hint.\n\nBollox puzzle 2\n");
    CHECK_HAS(hinted, "and 1 with hints");
    CHECK_HAS(hinted, "\ndefence (The only defence): Easy 0/");
    CHECK_HAS(shell_typing("puzzles", "puzzles_bollox_defence_facile a1"), "After a1, ");
    CHECK_HAS(shell_typing("puzzles", "puzzles_bollox_27"), "Bollox puzzle 27\nHard\n");
    CHECK_HAS(shell_typing("puzzles", "puzzles_0"), "There is no puzzle 0: they go from 1 to ");
    CHECK_HAS(shell_typing("puzzles", "puzzles_finish_hard"), "There are no such puzzles.");
    CHECK_HAS(shell_typing("puzzles", "puzzles_chess"), "chess is no game, topic or difficulty.");
}

TEST(stored_puzzles_that_were_solved_with_hints_come_back_after_the_rest)
{
    const char *text = test_read_file("tests/store/format-1/progress-helped.txt");
    const struct puzzle_set set = {.book = &nodino_puzzles};
    struct progress progress;

    progress_parse(&progress, text, strlen(text));
    CHECK_INT(puzzle_credit(&progress, &nodino_puzzles, 1), CREDIT_HELPED);
    CHECK_INT(puzzle_credit(&progress, &bollox_puzzles, 39), CREDIT_SOLVED);
    CHECK_INT(puzzle_set_next(set, &progress, NO_PUZZLE), 2);
    for (int i = 2; i < nodino_puzzles.count; i++)
        CHECK_INT(puzzle_finish(&progress, &nodino_puzzles, i, false), 0);
    CHECK_INT(puzzle_set_next(set, &progress, NO_PUZZLE), 1);
    CHECK_INT(puzzle_set_next(set, &progress, 1), NO_PUZZLE);
    progress_free(&progress);
}
