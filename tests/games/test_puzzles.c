/* Every puzzle is proved on the rules core, and so is its label. */
#include <string.h>

#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "learn/puzzle_book.h"
#include "learn/puzzle_jobs.h"
#include "support/coaching.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

enum {
    FEWEST_PUZZLES = 120,
};

static union position after(const struct game *game, union position position, game_move move)
{
    CHECK_INT(game->check(&position, move), REFUSAL_NONE);
    game->play(&position, move);
    return position;
}

static game_move answer_of(const struct game *game, const struct puzzle *puzzle)
{
    game_move answer = 0;

    CHECK_INT(game->parse(puzzle->answer, &answer), REFUSAL_NONE);
    return answer;
}

static void prove_win(const struct game *game, const union position *position,
                      const struct puzzle *puzzle)
{
    const union position next = after(game, *position, answer_of(game, puzzle));

    CHECK(puzzle->turns >= 1 && puzzle->turns <= LONGEST_PUZZLE);
    CHECK(exhaust_loses(game, &next, puzzle->turns - 1));
    CHECK(!exhaust_wins(game, position, puzzle->turns - 1));
}

static void prove_defence(const struct game *game, const union position *position,
                          const struct puzzle *puzzle)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    int escapes = 0;

    CHECK(puzzle->turns >= 1 && puzzle->turns <= SHORT_WIN);
    for (size_t i = 0; i < count; i++) {
        const union position next = after(game, *position, moves[i]);
        const bool escapes_it = !exhaust_wins(game, &next, puzzle->turns);

        CHECK_INT(escapes_it, moves[i] == answer_of(game, puzzle));
        escapes += escapes_it;
    }
    CHECK_INT(escapes, 1);
}

static void prove_puzzles(const struct puzzle_book *book, enum puzzle_goal goal)
{
    const struct game *game = book->idea_table->game;

    exhaust_take_suggestions(game);
    for (int i = 0; i < book->count; i++) {
        const struct puzzle *puzzle = &book->puzzles[i];

        test_note("puzzle %d", i + 1);
        if (puzzle->goal == goal)
            (goal == PUZZLE_WIN ? prove_win : prove_defence)(
                game, history_position(games_after(game, puzzle->moves)), puzzle);
    }
}

TEST(nodino_puzzles_are_proved_by_exhaustive_search)
{
    prove_puzzles(&nodino_puzzles, PUZZLE_WIN);
    prove_puzzles(&nodino_puzzles, PUZZLE_DEFEND);
}

TEST(bollox_puzzles_to_win_are_proved_by_exhaustive_search)
{
    prove_puzzles(&bollox_puzzles, PUZZLE_WIN);
}

TEST(bollox_puzzles_to_defend_are_proved_by_exhaustive_search)
{
    prove_puzzles(&bollox_puzzles, PUZZLE_DEFEND);
}

/* If a fact has changed, src/tools/puzzles.c mends the labels. */
TEST(the_answer_of_every_puzzle_shows_the_idea_of_its_label)
{
    for (int k = 0; kit_at(k); k++) {
        const struct puzzle_book *book = kit_at(k)->puzzles;
        const struct game *game = kit_at(k)->game;

        for (int i = 0; i < book->count; i++) {
            const struct puzzle *puzzle = &book->puzzles[i];

            test_note("%s puzzle %d", game->name, i + 1);
            if (puzzle->goal == PUZZLE_WITHDRAWN)
                continue;

            const struct transition step = transition_of(
                game, history_position(games_after(game, puzzle->moves)), answer_of(game, puzzle));
            CHECK(puzzle_idea(book, i));
            CHECK(finding_of(book->idea_table, &step, puzzle_roles(puzzle->goal),
                             puzzle_idea(book, i))
                      .fact);
            for (int j = 0; j < i; j++)
                CHECK(!book->puzzles[j].moves ||
                      strcmp(puzzle->moves, book->puzzles[j].moves) != 0);
        }
    }
}

TEST(no_clue_to_a_puzzle_names_a_cell_or_a_board)
{
    for (int k = 0; kit_at(k); k++) {
        const struct idea_table *table = kit_at(k)->puzzles->idea_table;

        for (const struct fact *fact = table->facts; fact < table->facts + table->fact_count;
             fact++)
            if (fact->roles & ROLES_OF_MERIT)
                CHECK_LACKS(SAY(fact->clue ? fact->clue : fact->words, "", "#", "#", "#").text,
                            "#");
    }
}

TEST(each_game_has_puzzles_enough_and_defences_of_every_difficulty)
{
    for (int k = 0; kit_at(k); k++) {
        CHECK(kit_at(k)->puzzles->count >= FEWEST_PUZZLES);
        for (enum grade grade = GRADE_EASY; grade < GRADE_COUNT; grade++)
            CHECK(!puzzle_set_is_empty(
                (struct puzzle_set){kit_at(k)->puzzles, TOPIC_DEFENCE, grade, NULL}));
    }
}

/* Stored progress knows them by number. */
TEST(the_released_puzzles_keep_their_numbers_or_pass_their_ticks_on)
{
    static const uint32_t hashes[] = {0xBAD48F18, 0x4AE48555};
    static const int released[] = {132, 136};

    for (int k = 0; kit_at(k); k++) {
        const struct puzzle_set all = {.book = kit_at(k)->puzzles};
        struct progress progress = {.log = NULL};
        uint32_t hash = 0;

        for (int i = 0; i < released[k]; i++) {
            const char *moves = all.book->puzzles[i].moves;

            for (const char *letter = moves ? moves : "-"; *letter; letter++)
                hash = hash * 31 + (uint8_t)*letter;
            CHECK_INT(puzzle_finish(&progress, all, i, false), 0);
            CHECK_INT(puzzle_set_tally(all, &progress).solved, i + 1);
            CHECK(all.book->puzzles[puzzle_in_place_of(all.book, i)].goal != PUZZLE_WITHDRAWN);
        }
        CHECK_INT(hash, hashes[k]);
        progress_free(&progress);
    }
}

static void job_appraise(struct coach *coach, void *data)
{
    *(struct appraisal *)data = appraisal_of(coach, coach->tutor->review_nodes);
}

/* src/tools/puzzles.c has looked far deeper. */
TEST(no_defence_is_proved_lost_after_its_answer)
{
    for (int k = 0; kit_at(k); k++)
        for (int i = 0; i < kit_at(k)->puzzles->count; i++) {
            const struct puzzle *puzzle = &kit_at(k)->puzzles->puzzles[i];
            struct appraisal attackers;

            if (puzzle->goal != PUZZLE_DEFEND)
                continue;
            test_note("%s puzzle %d", kit_at(k)->game->name, i + 1);
            coaching_run(
                games_after(kit_at(k)->game, test_format("%s %s", puzzle->moves, puzzle->answer)),
                10000, job_appraise, &attackers);
            CHECK(attackers.proof != PROOF_WIN);
        }
}

TEST(a_set_of_puzzles_runs_from_easy_to_hard_and_has_each_once)
{
    const struct progress none = {.log = NULL};

    for (int topic = 0; topic < puzzle_topic_count(&bollox_puzzles); topic++) {
        const struct puzzle_set set = {&bollox_puzzles, topic, GRADE_ANY, NULL};
        const int count = puzzle_set_tally(set, &none).count;
        const int first = puzzle_set_step(set, NO_PUZZLE, 1);
        int index = first;

        for (int i = 1; i <= count; i++) {
            const int next = puzzle_set_step(set, index, 1);

            CHECK_INT(next == first, i == count);
            CHECK(i == count || puzzle_grade(&set.book->puzzles[next]) >=
                                    puzzle_grade(&set.book->puzzles[index]));
            CHECK_INT(puzzle_set_step(set, next, -1), index);
            index = next;
        }
    }
}
