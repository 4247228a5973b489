/* The study's best moves. */
#include "board/kit.h"
#include "coach/analysis.h"
#include "core/setups.h"
#include "support/coaching.h"
#include "support/exhaust.h"
#include "support/test.h"

enum {
    LONGEST_PROOF = 12,
};

static void check_candidate(struct coach *coach, struct history *history,
                            const struct candidate *candidate)
{
    const struct game *game = history_game(history);
    const enum side mover = history_turn(history);

    CHECK(candidate->length > 0 && candidate->line[0] == candidate->worth.best);
    CHECK_INT(history_play(history, candidate->line[0]), REFUSAL_NONE);

    /* No exhaustive search reaches as far as a game's solution, which has a verifier of its own. */
    const enum proof known = history_outcome(history).ending == ENDING_NONE
                                 ? engine_recall(coach->engine, coach->memory, history, 0).proof
                                 : PROOF_NONE;

    if (known != PROOF_NONE)
        CHECK_INT(candidate->worth.proof, known == PROOF_WIN ? PROOF_LOSS : PROOF_WIN);
    else if (candidate->worth.proof == PROOF_WIN)
        CHECK(exhaust_loses(game, history_position(history), LONGEST_PROOF));
    else if (candidate->worth.proof == PROOF_LOSS)
        CHECK(exhaust_wins(game, history_position(history), LONGEST_PROOF));
    else
        CHECK(history_outcome(history).winner != mover);
    for (int i = 1; i < candidate->length; i++)
        CHECK_INT(history_play(history, candidate->line[i]), REFUSAL_NONE);
    while (history_length(history))
        history_undo(history);
}

TEST(the_best_moves_are_legal_distinct_and_in_order_and_their_proofs_hold)
{
    for (size_t g = 0; game_at(g); g++) {
        struct coach coach;
        unsigned proofs = 0;

        coach_init(&coach, NULL);
        coaching_hurry(&coach, 20);
        exhaust_take_suggestions(game_at(g));
        for (uint64_t number = 0, seed = 5; number < 40; number++) {
            const union position position = setups_ongoing(game_at(g), &seed);
            struct history *history = setups_history(setups_text(game_at(g), &position));
            struct analysis analysis = {0};

            test_note("%s", setups_text(game_at(g), &position));
            while (analysis.rounds < 2) {
                CHECK(coach_start(&coach, history, job_analysis, &analysis));
                coach_wait(&coach);
            }
            for (int i = 0; i < analysis.count && i < BEST_MOVES; i++) {
                const struct appraisal worth = analysis.candidates[i].worth;

                check_candidate(&coach, history, &analysis.candidates[i]);
                proofs |= 1U << worth.proof;
                for (int later = i + 1; later < analysis.count; later++)
                    CHECK(analysis.candidates[later].worth.chance <= worth.chance &&
                          analysis.candidates[later].worth.best != worth.best);
            }
        }
        CHECK(proofs & 1U << PROOF_WIN && proofs & 1U << PROOF_LOSS && proofs & 1U << PROOF_NONE);
        coach_free(&coach);
    }
}
