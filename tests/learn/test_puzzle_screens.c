/* Puzzles as they are played: their hints, refutations, ticks and list. */
#include <string.h>

#include "board/words.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "learn/puzzle_jobs.h"
#include "support/coaching.h"
#include "support/driver.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/lessons.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define NODINO_SET ((struct puzzle_set){.book = &nodino_puzzles})

/* The exercise that in_set last handed to a screen. */
static struct exercise *run;

static struct app *in_set(struct puzzle_set set, int index)
{
    struct app *app = driver_start();

    run = puzzle_start(&app->session, set, index);
    exercise_open(&app->stack, run);
    return app;
}

static int count_of(struct puzzle_set set)
{
    return puzzle_set_tally(set, &(struct progress){.log = NULL}).count;
}

static struct app *at_puzzle(const struct puzzle_book *book, int index)
{
    return in_set((struct puzzle_set){.book = book}, index);
}

static const struct puzzle *puzzle_on_show(void)
{
    return &run->kit->puzzles->puzzles[run->index];
}

static void play(struct app *app, const char *move)
{
    driver_keys(app, test_format("%s ", move));
    driver_wait(app, 900);
}

/* Against the best defence, the hints take exactly as many moves as the puzzle says. */
static void play_out(struct app *app)
{
    int turns = puzzle_on_show()->goal == PUZZLE_WIN ? puzzle_on_show()->turns : 1;

    for (; run->phase == PHASE_ASKING; turns--) {
        CHECK_HAS(driver_panel(app), turns > 1 ? test_format(" in %d mo", turns) : "");
        for (enum hint hint = HINT_IDEA; hint <= HINT_MOVE; hint++) {
            driver_keys(app, "t");
            CHECK_HAS(driver_panel(app), test_format(" %d/3: ", hint));
            CHECK_HAS(driver_panel(app), exercise_tell(run, NULL).hint.text);
        }
        play(app, words_move(run->kit->game, run->answer).text);
    }
    CHECK_INT(run->phase, PHASE_SOLVED);
    CHECK_INT(turns, 0);
}

TEST(every_puzzle_is_played_out_by_its_hints_in_the_smallest_window)
{
    for (int k = 0; kit_at(k); k++) {
        const struct puzzle_set set = {.book = kit_at(k)->puzzles};
        struct app *app = at_puzzle(set.book, 0);

        driver_resize(app, 60, 16);
        for (int i = 0; i < count_of(set); i++) {
            test_note("%s puzzle %d", kit_at(k)->game->name, run->index + 1);
            text_set_language(i % 4 ? LANGUAGE_ITALIAN : LANGUAGE_ENGLISH);
            play_out(app);
            driver_keys(app, "n");
        }
        CHECK_INT(run->index, 0);
        CHECK_INT(puzzle_set_tally(set, &driver_start()->session.progress).helped, count_of(set));
    }
}

TEST(a_puzzle_accepts_exactly_the_moves_that_win)
{
    for (int k = 0; kit_at(k); k++) {
        const struct game *game = kit_at(k)->game;
        struct app *app = at_puzzle(kit_at(k)->puzzles, 9);
        const union position start = *history_position(&run->history);
        game_move moves[GAME_MAX_MOVES];
        const size_t count = game->moves(&start, moves);

        exhaust_take_suggestions(game);
        for (size_t i = 0; i < count; i += 1 + (size_t)k * 6) {
            union position after = start;

            game->play(&after, moves[i]);
            play(app, words_move(game, moves[i]).text);
            CHECK_INT(run->phase != PHASE_MISSED, exhaust_loses(game, &after, LONGEST_PUZZLE - 1));
            driver_keys(app, "r");
        }
    }
}

static void check_refutation(void)
{
    const struct game *game = run->kit->game;
    union position position = *history_position(&run->history);
    struct scene scene = scene_of(&position);
    const struct ghosts ghosts = exercise_mark(run, &scene);

    CHECK_INT(run->phase, PHASE_MISSED);
    CHECK_INT(lessons_count_marks(run, MARK_MISTAKE, NULL), 1);
    CHECK_HAS(lessons_verdict(run), ghosts.count == 1 ? "vince subito" : "vittoria forzata");
    CHECK_HAS(lessons_verdict(run), ghosts_in_words(game, ghosts).text);
    CHECK(ghosts.count < 2 * puzzle_on_show()->turns);
    for (int i = 0; i < ghosts.count; i++) {
        CHECK_INT(game->check(&position, ghosts.moves[i]), REFUSAL_NONE);
        game->play(&position, ghosts.moves[i]);
    }
    CHECK_INT(game->outcome(&position).winner, side_opponent(run->learner));
}

TEST(a_wrong_defence_is_refuted_by_ghosts_that_play_the_game_to_its_loss)
{
    text_set_language(LANGUAGE_ITALIAN);
    for (int k = 0; kit_at(k); k++) {
        const struct puzzle_set set = {kit_at(k)->puzzles, .topic = TOPIC_DEFENCE};
        struct app *app = in_set(set, NO_PUZZLE);
        const struct progress *progress = &app->session.progress;

        driver_resize(app, 60, 16);
        for (int i = 0; i < puzzle_set_tally(set, progress).count; i += 3) {
            game_move moves[GAME_MAX_MOVES];

            history_legal_moves(&run->history, moves);

            const bool is_first_right =
                strcmp(words_move(run->kit->game, moves[0]).text, puzzle_on_show()->answer) == 0;
            play(app, words_move(run->kit->game, moves[is_first_right]).text);
            check_refutation();
            driver_keys(app, "nnn");
        }
        CHECK_INT(puzzle_set_tally(set, progress).solved + puzzle_set_tally(set, progress).helped,
                  0);
    }
}

TEST(the_ghosts_that_refute_a_move_come_one_by_one_and_then_all_is_still)
{
    struct app *app =
        in_set((struct puzzle_set){&nodino_puzzles, TOPIC_DEFENCE, .grade = GRADE_HARD}, NO_PUZZLE);

    driver_keys(app, "2 ");
    driver_wait(app, 400);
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
    CHECK_HAS(driver_panel(app), "Find a move that removes the stone that blocks a line.");
}

TEST(the_hints_of_a_puzzle_name_the_idea_then_the_area_then_the_move)
{
    struct app *app = at_puzzle(&bollox_puzzles, 0);

    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Find a move that makes five.");
    CHECK_INT(lessons_count_marks(run, MARK_AREA, NULL) + lessons_count_marks(run, MARK_HINT, NULL),
              0);
    driver_keys(app, "t");
    CHECK_HAS(driver_panel(app), "Look round ");
    CHECK(lessons_count_marks(run, MARK_AREA, NULL) > 1 &&
          lessons_count_marks(run, MARK_HINT, NULL) == 0);
    driver_keys(app, "tt");
    CHECK_HAS(driver_panel(app), test_format("Play %s.", bollox_puzzles.puzzles[0].answer));
    CHECK_INT(lessons_count_marks(run, MARK_HINT, NULL), 1);
}

static const char *win_at_once(void)
{
    const struct game *game = run->kit->game;
    game_move moves[GAME_MAX_MOVES];

    for (size_t left = game->moves(history_position(&run->history), moves); left-- > 0;) {
        union position position = *history_position(&run->history);

        game->play(&position, moves[left]);
        if (game->outcome(&position).winner == run->learner)
            return test_format("%s", words_move(game, moves[left]).text);
    }
    return "";
}

TEST(only_an_unaided_solution_of_a_puzzle_earns_the_tick_and_no_hint_takes_it_away)
{
    struct app *app = at_puzzle(&nodino_puzzles, 0);

    driver_keys(app, "tr");
    play(app, puzzle_on_show()->answer);
    CHECK_HAS(driver_panel(app), "Solved, with a hint or a second try.");
    driver_keys(app, "np");
    CHECK_HAS(driver_panel(app), "You have met this one, another way round.");
    CHECK(strcmp(win_at_once(), puzzle_on_show()->answer) != 0);
    play(app, win_at_once());
    CHECK_HAS(driver_panel(app), "puzzle 1 ✓");
    driver_keys(app, "rt");
    play(app, win_at_once());
    CHECK_TEXT(shell_ok("cat .local/state/tavoliere/progress.txt"),
               "format: 1\npuzzle-helped: nodino/1\npuzzle: nodino/1\n");
    CHECK_INT(puzzle_credit(&driver_start()->session.progress, NODINO_SET, 0), CREDIT_SOLVED);
}

TEST(puzzles_open_on_the_next_to_solve_with_their_topics_a_key_away)
{
    struct app *app = driver_start();

    CHECK_INT(puzzle_finish(&app->session.progress, (struct puzzle_set){.book = &bollox_puzzles}, 0,
                            false),
              0);
    puzzle_open(&app->stack, NULL, NULL);
    CHECK_HAS(driver_panel(app), "Bollox puzzle 2");
    driver_keys(app, "m");
    CHECK_HAS(driver_selection(app), "Mixed");
    CHECK_HAS(driver_selection(app), " 1/");
}

TEST(the_path_opens_puzzles_by_topic_difficulty_or_number)
{
    const struct puzzle_set set = {&bollox_puzzles, TOPIC_DEFENCE, .grade = GRADE_MEDIUM};
    struct app *app = driver_start();

    path_open(&app->stack, &bollox_kit);
    driver_select(app, "Puzzles");
    driver_keys(app, "<Right>");
    driver_select(app, "Difficulty");
    driver_keys(app, "<Right><Right>");
    driver_choose(app, "The only defence");
    CHECK_HAS(driver_panel(app), "Medium · The only defence");
    CHECK_HAS(driver_panel(app), "find the only defence");
    play(app, bollox_puzzles.puzzles[puzzle_set_step(set, NO_PUZZLE, 1)].answer);
    CHECK_HAS(driver_panel(app), "Every other move loses within 2 moves.");
    driver_keys(app, "m");
    CHECK_HAS(driver_selection(app), "The only defence");
    CHECK_HAS(driver_selection(app), " 1/");
    CHECK_HAS(driver_panel(app), "Medium");
    driver_keys(app, "999 ");
    CHECK_HAS(driver_panel(app), "There is no puzzle 999");
    driver_keys(app, "<Escape>28 ");
    CHECK_HAS(driver_panel(app), "Bollox puzzle 28");
    driver_keys(app, "q");
    driver_click_text(app, "Nodino");
    driver_select(app, "Puzzles");
    driver_keys(app, "<Right>");
    driver_choose(app, "The sacrifice");
    CHECK_HAS(driver_panel(app), "Easy · The sacrifice");
}

static struct app *at_topics(const struct kit *kit)
{
    struct app *app = driver_start();

    path_open_list(&app->stack, kit, (struct task){.kind = TASK_PUZZLE});
    return app;
}

/* A narrow row may cut a title, so its beginning stands for it. */
TEST(every_topic_of_puzzles_can_be_reached_in_the_smallest_window)
{
    for (int i = 0; i < 2 * LANGUAGE_COUNT; i++) {
        struct app *app = at_topics(kit_at(i / 2));
        struct puzzle_set set = {.book = kit_at(i / 2)->puzzles};

        text_set_language((enum language)(i % 2));
        driver_resize(app, 60, 16);
        for (; set.topic < puzzle_topic_count(set.book); set.topic++)
            if (!puzzle_set_is_empty(set))
                driver_select(
                    app, test_format("%.12s", text_of(puzzle_topic(set.book, set.topic).title)));
    }
}

TEST(the_longest_difficulty_and_tally_of_puzzles_are_whole_at_every_width)
{
    struct app *app = at_topics(&nodino_kit);

    for (int i = 1; i < nodino_puzzles.count; i++)
        CHECK_INT(puzzle_finish(&app->session.progress, NODINO_SET, i, false), 0);
    text_set_language(LANGUAGE_ITALIAN);
    driver_select(app, "Difficoltà");
    for (int i = 0; i < 2 * 24; i++) {
        driver_resize(app, 60 + i / 2, i % 2 ? 16 : 24);
        driver_keys(app, "<Left>");
        CHECK_HAS(driver_selection(app), " Difficile");
        driver_keys(app, "<Right>");
        driver_select(app, "Misti");
        CHECK_HAS(driver_selection(app),
                  test_format(" %d/%d", count_of(NODINO_SET) - 1, count_of(NODINO_SET)));
        driver_keys(app, "<Up>");
    }
}

TEST(after_the_last_puzzle_of_all_comes_the_list)
{
    struct app *app = driver_start();

    for (int i = 0; i < nodino_puzzles.count; i++)
        CHECK(i == 2 || puzzle_finish(&app->session.progress, NODINO_SET, i, false) == 0);
    puzzle_open(&app->stack, &nodino_kit, NULL);
    play(app, nodino_puzzles.puzzles[2].answer);
    CHECK_HAS(driver_panel(app), "the last of them all");
    driver_keys(app, " ");
    CHECK_HAS(driver_selection(app), "✓");
    CHECK_HAS(driver_panel(app), test_format("%d solved", count_of(NODINO_SET)));
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "puzzle 1 ✓");
    CHECK_HAS(shell_typing("puzzles", "quit"), "You have solved all of these");
}

TEST(line_mode_lists_chooses_hints_at_and_refutes_puzzles)
{
    const char *hinted = shell_typing(
        "puzzles bollox", test_format("hint hint hint %s list", bollox_puzzles.puzzles[0].answer));

    CHECK_HAS(hinted, "Find a move that makes five.\nHint 2/3: Look round ");
    CHECK_HAS(hinted, "Solved, with a hint or a second try.\n");
    CHECK_HAS(hinted, "to earn its tick.\n\nBollox puzzle 2\n");
    CHECK_HAS(hinted, "and 1 with help");
    CHECK_HAS(hinted, "\ndefence (The only defence): Easy 0/");
    CHECK_HAS(shell_typing("puzzles", "puzzles_bollox_defence_facile a1"), "After a1, ");
    CHECK_HAS(shell_typing("puzzles", "puzzles_bollox_28"), "Bollox puzzle 28\nHard\n");
    CHECK_HAS(shell_typing("puzzles", "puzzles_0"), "There is no puzzle 0: they go from 1 to ");
    CHECK_HAS(shell_typing("puzzles", "puzzles_finish_hard"), "There are no such puzzles.");
    CHECK_HAS(shell_typing("puzzles", "puzzles_chess"), "chess is no game, topic or difficulty.");
}

TEST(stored_puzzles_that_were_solved_with_hints_come_back_after_the_rest)
{
    const struct puzzle_set set = {.book = &nodino_puzzles};
    struct progress progress;

    saves_install_progress("tests/store/format-1/progress-helped.txt");
    progress_load(&progress);
    CHECK_INT(puzzle_credit(&progress, NODINO_SET, 1), CREDIT_HELPED);
    CHECK_INT(puzzle_credit(&progress, (struct puzzle_set){.book = &bollox_puzzles}, 39),
              CREDIT_SOLVED);
    CHECK_INT(puzzle_set_next(set, &progress, NO_PUZZLE), 2);
    for (int i = 2; i < nodino_puzzles.count; i++)
        CHECK_INT(puzzle_finish(&progress, NODINO_SET, i, false), 0);
    CHECK_INT(puzzle_set_next(set, &progress, NO_PUZZLE), 1);
    CHECK_INT(puzzle_set_next(set, &progress, 1), NO_PUZZLE);
    progress_free(&progress);
}

TEST(to_win_at_once_a_slower_win_will_not_do_and_the_five_is_shown)
{
    test_write_file(test_path("own.txt"), "5/6/7/8/9/2bbbb4/9/8/7/6/5 b -\n"
                                          "5/6/7/8/9/3bbb4/9/8/7/6/5 b -\n");

    const char *output = shell_typing("puzzles own.txt", "k10 f7 k10");
    CHECK_HAS(output, "That does not win at once, and f2 does.");
    CHECK_HAS(output, "Solved, with a hint or a second try.");
    CHECK_HAS(output, "and you have no win in 2 moves.");
}

TEST(a_win_that_is_too_slow_is_called_so)
{
    struct reply reply = {.horizon = 1};

    coaching_run(games_after(&bollox_game, "f4 a1 f5 a3 d6 k10 e6 k6 f6"), 10000, job_reply,
                 &reply);
    CHECK(reply.is_slow && !reply.turns && !reply.is_fatal);
}

TEST(a_withdrawn_puzzles_number_leads_to_the_one_in_its_place)
{
    CHECK_INT(bollox_puzzles.puzzles[54].goal, PUZZLE_WITHDRAWN);
    CHECK_HAS(shell_typing("", "puzzles_bollox_55"),
              test_format("Bollox puzzle %d\n", puzzle_in_place_of(&bollox_puzzles, 54) + 1));
}

TEST(a_failed_puzzle_comes_back_turned_after_four_others)
{
    struct app *app = at_puzzle(&nodino_puzzles, 0);

    play(app, "71");
    driver_keys(app, "r");
    play(app, win_at_once());
    CHECK_HAS(driver_panel(app), "It will come back");
    for (int others = 0; driver_keys(app, " "), run->index != 0; others++) {
        CHECK(others < 4);
        play(app, win_at_once());
    }
    CHECK_HAS(driver_panel(app), "another way round");
}

TEST(a_turned_position_is_another_with_the_same_play)
{
    for (int k = 0; kit_at(k); k++)
        for (uint64_t seed = 1, round = 0; round < 60; round++) {
            const struct game *game = kit_at(k)->game;
            struct history *history = games_after(game, "-");
            game_move moves[GAME_MAX_MOVES];
            char before[GAME_POSITION_SIZE], after[GAME_POSITION_SIZE];

            games_play_randomly(history, &seed, 12 + round);

            const union position *position = history_position(history);
            const union position turned = kit_turned(kit_at(k), position, (int)round);
            game->write_position(position, before);
            game->write_position(&turned, after);
            CHECK(strcmp(before, after) != 0);
            CHECK_INT(game->moves(&turned, moves), game->moves(position, moves));
            CHECK_INT(game->outcome(&turned).winner, game->outcome(position).winner);
        }
}
