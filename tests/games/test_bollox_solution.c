/* Black's win: a small part of its proof, and who gets to use it. */
#include <string.h>

#include "coach/analysis.h"
#include "coach/tip.h"
#include "games/bollox/engine/book.h"
#include "games/bollox/engine/solution.h"
#include "games/bollox/engine/symmetry.h"
#include "games/bollox/kit.h"
#include "support/coaching.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

/* A small corner of the book. The mutants change its entries. */
#define CORNER "f5 b2 h7 g6 f7 g7 g5 e5 f6 f4 h5 h9"

static const struct engine *const engine = &bollox_engine;

static struct output run_tool(const char *command)
{
    const char *program = test_program();

    return shell_run(
        test_format("'%.*s'/%s", (int)(strrchr(program, '/') - program), program, command));
}

static const char *tool_says(const char *command)
{
    const struct output output = run_tool(command);

    test_note("%s%s", output.out, output.err);
    CHECK_INT(output.status, 0);
    return output.out;
}

TEST(bollox_solution_book_is_verified_in_one_corner)
{
    CHECK_HAS(tool_says("verify book " CORNER),
              "2 entries, 68 leaves, 63 wins in one or two: 0 failed");
}

TEST(bollox_solution_leaves_hold_against_every_move_in_one_corner)
{
    CHECK_HAS(tool_says("verify leaves 1 " CORNER),
              "68 leaves, 63 wins in one or two, 41168 positions refereed: 0 failed");
}

TEST(bollox_solution_is_played_to_the_end_with_no_time_at_all)
{
    CHECK_HAS(tool_says("verify games 6"), "6 games");
}

TEST(bollox_solution_verifier_names_a_line_that_it_cannot_prove)
{
    const struct output outside = run_tool("verify book a1 a2");
    const struct output lost = run_tool("verify games 1 a1 f4 k10 f5 a5 f6 k6");

    CHECK_INT(outside.status, 1);
    CHECK_HAS(outside.out, "FAILED, the book has no answer: a1 a2\n");
    CHECK_INT(lost.status, 1);
    CHECK_HAS(lost.out, "FAILED, Black let the win go: a1 f4 k10 f5 a5 f6 k6 f");
    CHECK_INT(run_tool("verify leaves none").status, 2);
}

TEST(bollox_solution_solver_resumes_from_the_book_and_writes_it_as_it_was)
{
    const char *committed = test_read_file("src/games/bollox/engine/book_moves.c");

    tool_says("solve book.c");
    CHECK(strcmp(test_read_file(test_path("book.c")), committed) == 0);
}

TEST(bollox_solution_solver_proves_a_new_win_and_names_a_line_that_has_none)
{
    const struct output lost = run_tool("solve book.c a1 f4 k10 f5 a5 f6 k6 f7");

    tool_says("solve book.c f5 a1 g6 k10 f6");
    CHECK_INT(lost.status, 1);
    CHECK_HAS(lost.out, "Black finds no win after a1 f4 k10 f5 a5 f6 k6 f7\n");
}

TEST(bollox_solution_book_is_whole_and_within_its_size)
{
    CHECK(bollox_book_size * sizeof *bollox_book <= 300000);
    for (size_t i = 0; i < bollox_book_size; i++)
        CHECK(bollox_book[i].plies > 0);
}

/* The proof has each position once, so it rests on this. */
TEST(bollox_solution_symmetries_keep_the_rules)
{
    for (uint64_t round = 0, seed = 1; round < 300; round++) {
        struct history *game = games_after(&bollox_game, "-");
        struct history *image = games_after(&bollox_game, "-");
        const int symmetry = 1 + (int)(round % (SYMMETRY_COUNT - 1));
        game_move moves[GAME_MAX_MOVES];

        while (history_outcome(game).ending == ENDING_NONE) {
            const game_move move = games_random_move(game, &seed);

            CHECK_INT(history_legal_moves(image, moves), history_legal_moves(game, moves));
            CHECK_INT(history_play(game, move), REFUSAL_NONE);
            CHECK_INT(history_play(image, bollox_turned_move(move, symmetry)), REFUSAL_NONE);

            const struct bollox turned = bollox_turned(&history_position(game)->bollox, symmetry);

            CHECK(bollox_same(&turned, &history_position(image)->bollox));
        }
        CHECK_INT(history_outcome(image).ending, history_outcome(game).ending);
        CHECK_INT(history_outcome(image).winner, history_outcome(game).winner);
    }
}

static const char *text_of_move(game_move move)
{
    char text[GAME_MOVE_SIZE];

    bollox_format(move, text);
    return test_format("%s", text);
}

TEST(bollox_solution_answers_every_reply_to_either_first_move)
{
    void *memory = engine->create();
    const char *firsts = "";

    for (uint64_t seed = 0; seed < 8; seed++)
        firsts = test_format(
            "%s %s", firsts,
            text_of_move(bollox_recall(memory, games_after(&bollox_game, "-"), seed).move));
    CHECK(strstr(firsts, "f5") && strstr(firsts, "f6"));
    for (int first = 5; first <= 6; first++) {
        struct history *game = games_after(&bollox_game, test_format("f%d", first));
        game_move moves[GAME_MAX_MOVES];

        for (size_t i = history_legal_moves(game, moves); i-- > 0;) {
            history_play(game, moves[i]);
            CHECK_INT(history_play(game, bollox_recall(memory, game, i).move), REFUSAL_NONE);
            CHECK_INT(bollox_recall(memory, game, i).proof, PROOF_LOSS);
            history_undo(game);
            history_undo(game);
        }
    }
    engine->destroy(memory);
}

static bool book_has(struct memory *memory, const struct history *game)
{
    return bollox_book_find(memory->book_index, &history_position(game)->bollox, 0).entry;
}

/* In the book each move takes one ply off what is left. A leaf may be shorter than its bound. */
TEST(bollox_solution_longest_defence_counts_down_through_the_book_and_a_leaf)
{
    struct history *game = games_after(&bollox_game, "-");
    void *memory = engine->create();
    int left = bollox_book[0].plies + 2, in_leaf = 0;

    for (struct search_result known; left > 3; left = known.depth) {
        const bool is_in_book = book_has(memory, game);

        known = bollox_recall(memory, game, 0);
        CHECK(is_in_book ? known.depth == left - 1 : known.depth < left);
        CHECK_INT(known.proof, history_turn(game) == SIDE_FIRST ? PROOF_WIN : PROOF_LOSS);
        CHECK_INT(history_play(game, known.move), REFUSAL_NONE);
        in_leaf += !is_in_book;
    }
    CHECK(in_leaf > 10);
    engine->destroy(memory);
}

TEST(bollox_solution_claims_nothing_once_black_has_left_it)
{
    void *memory = engine->create();

    CHECK_INT(bollox_recall(memory, games_after(&bollox_game, "a1"), 0).proof, PROOF_NONE);
    CHECK_INT(bollox_recall(memory, games_after(&bollox_game, "f5 e5 a1 e6"), 0).proof, PROOF_NONE);
    CHECK_INT(bollox_recall(memory, games_after(&bollox_game, "f5 a1 g6 k10 a5 f6 k6 e5"), 0).proof,
              PROOF_NONE);
    engine->destroy(memory);
}

TEST(bollox_solution_is_for_level_5_and_not_for_tips_or_lower_levels)
{
    const struct history *game = games_after(&bollox_game, "f5 e5");
    const struct search_limits limits = {.nodes = 100};
    void *memory = engine->create();
    struct tip tip;

    CHECK_INT(engine_play(engine, memory, game, LEVEL_STRONGEST, &limits).proof, PROOF_WIN);
    CHECK_INT(engine_play(engine, memory, game, LEVEL_STRONGEST - 1, &limits).proof, PROOF_NONE);
    CHECK_INT(engine->search(memory, game, &limits).proof, PROOF_NONE);
    coaching_run(games_after(&bollox_game, "f5"), 100, job_tip, &tip);
    CHECK_INT(tip.proof, PROOF_NONE);
    engine->destroy(memory);
}

static struct analysis study_of(const char *moves)
{
    struct analysis analysis = {0};

    coaching_run(games_after(&bollox_game, moves), 100, job_analysis, &analysis);
    return analysis;
}

TEST(bollox_solution_gives_the_study_the_win_and_the_longest_defence)
{
    const struct analysis black = study_of("-"), white = study_of("f5");

    for (int rank = 0; rank < 2; rank++) {
        CHECK_HAS("f5 f6", text_of_move(black.candidates[rank].worth.best));
        CHECK_INT(black.candidates[rank].worth.proof, PROOF_WIN);
    }
    CHECK_INT(black.candidates[2].worth.proof, PROOF_NONE);
    CHECK_HAS("d4 h6", text_of_move(white.candidates[1].worth.best));
    CHECK_INT(white.candidates[2].holding, 75);
    CHECK_INT(white.rounds, ANALYSIS_ROUNDS);
    CHECK_INT(white.candidates[white.count - 1].worth.proof, PROOF_LOSS);
    CHECK_INT(white.candidates[0].length, LONGEST_LINE);

    struct history *game = games_after(&bollox_game, "f5");
    void *memory = engine->create();

    for (int i = 0; i < LONGEST_LINE; i++) {
        CHECK_INT(bollox_recall(memory, game, 0).depth, bollox_book[0].plies - i);
        CHECK_INT(history_play(game, white.candidates[0].line[i]), REFUSAL_NONE);
    }
    engine->destroy(memory);
}

/* `make diagrams` redraws them. */
TEST_EACH(bollox_solution_main_line_is_the_books_and_is_drawn, "docs/lines")
{
    const char *name = strrchr(item, '/') + 1;
    const int stem = (int)strcspn(name, ".");
    const char *moves = test_read_file(test_format("docs/lines/%.*s.txt", stem, name));

    test_write_file(test_path("game"), moves);
    if (strcmp(name + stem, ".svg") == 0) {
        CHECK_TEXT(test_read_file(item),
                   shell_ok("tavoliere diagram --lang en --numbers bollox game"));
        CHECK_HAS(test_read_file("docs/solution.md"), test_format("(lines/%s)", name));
        return;
    }

    const char *line = test_format("%.*s", (int)strcspn(moves, "\n"), moves);
    void *memory = engine->create();

    CHECK(book_has(memory, games_after(&bollox_game, line)));
    engine->destroy(memory);
    CHECK_HAS(test_read_file("docs/solution.md"), line);
}
