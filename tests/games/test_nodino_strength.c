/* Guards on how well the Nodino engine plays, and on how much it can prove. */
#include <string.h>

#include "games/nodino/kit.h"
#include "support/games.h"
#include "support/guards.h"
#include "support/shell.h"
#include "support/test.h"

#define LONG_DRAW                                                                                  \
    "55 59 99 92 22 24 46 63 34 48 84 42 21 14 45 57 73 31 18 86 64 47 76 66 69 98 81 17 77 74 "   \
    "49 95 52 23 37 71 12 27 72 25 58 87 78 88 85 38"

/* A change only meant to be quicker leaves it alone. Any other needs a match, and a refit. */
TEST(nodino_engine_signature)
{
    static const char *const games[] = {"-", "55 51 15 59 95 53 35 57", NODINO_FREE_MOVE,
                                        LONG_DRAW};

    CHECK_INT(guards_signature(&nodino_engine, games, COUNT(games), 11), 53772);
}

TEST(nodino_engine_levels_each_beat_the_one_below)
{
    CHECK(guards_match(&nodino_engine, 20, 60, 0) >= 65);
    CHECK(guards_match(&nodino_engine, 30, 15, 0) >= 70);
    CHECK(guards_match(&nodino_engine, 40, 10, 0) >= 70);
    CHECK(guards_match(&nodino_engine, LEVEL_STRONGEST, 4, 4000) >= 65);
}

/* Only one move wins, or saves the game, and the proof is too long for a search of two plies. */
TEST_EACH(nodino_engine_quiet_position, "tests/games/nodino_quiet.txt")
{
    guards_check_quiet(&nodino_engine, item, 2);
}

/* The points that each move earns with perfect play do not depend on the evaluation. */
TEST_EACH(nodino_quiet_answer_is_the_only_best_move, "tests/games/nodino_quiet.txt")
{
    const char *fields[2], *moves[GAME_MAX_MOVES];
    void *memory = nodino_engine.create();
    int left_by_answer = CHANCE_CERTAIN, least_left_otherwise = CHANCE_CERTAIN;

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 2);

    const size_t count =
        test_split(games_legal(games_after(&nodino_game, fields[0])), ' ', moves, COUNT(moves));
    for (size_t i = 0; i < count; i++) {
        const struct search_result reply = nodino_engine.search(
            memory, games_after(&nodino_game, test_format("%s %s", fields[0], moves[i])),
            &(struct search_limits){0});

        CHECK(reply.proof != PROOF_NONE);
        if (strcmp(moves[i], fields[1]) == 0)
            left_by_answer = reply.chance;
        else if (reply.chance < least_left_otherwise)
            least_left_otherwise = reply.chance;
    }
    CHECK(left_by_answer < least_left_otherwise);
    nodino_engine.destroy(memory);
}

TEST(nodino_engine_proves_a_draw_that_its_passes_only_skim)
{
    const char *answer =
        shell_ok("printf 'position startpos moves " LONG_DRAW "\\ngo nodes 1000000\\n' |"
                 "tavoliere engine nodino");

    CHECK_HAS(answer, "\ninfo string proved draw\nbestmove ");
}
