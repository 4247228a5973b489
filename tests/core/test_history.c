/* A history's start, its copies and its declarations. */
#include "tavoliere/history.h"

#include "support/games.h"
#include "support/test.h"

TEST(a_history_may_start_with_the_second_side_to_move)
{
    struct history history;

    history_init_from(&history, &nodino_game, history_position(games_after(&nodino_game, "53")));
    CHECK_INT(history_turn(&history), SIDE_SECOND);
    CHECK_INT(history_play_text(&history, "55"), REFUSAL_WRONG_BOARD);
    games_play(&history, "35 51");
    CHECK_INT(history_turn_at(&history, 1), SIDE_FIRST);
    CHECK_INT(history_turn(&history), SIDE_SECOND);
    history_free(&history);
    CHECK_INT(history_turn(&history), SIDE_SECOND);
}

TEST(the_start_of_a_history_counts_towards_a_repetition)
{
    const struct history *before = games_after(&bollox_game, BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE);
    struct history history;

    history_init_from(&history, &bollox_game, history_position(before));
    games_play(&history, &BOLLOX_CYCLE[1]);
    CHECK_INT(history_occurrences(&history), 2);
    games_play(&history, &BOLLOX_CYCLE[1]);
    CHECK_INT(history_outcome(&history).ending, ENDING_REPETITION);
    history_free(&history);
}

TEST(undone_moves_stay_in_the_history_and_in_its_copy)
{
    struct history *history = games_after(&bollox_game, BOLLOX_REPEATED);
    const size_t length = history_length(history);
    const game_move last = history_move(history, length - 1);
    struct history copy;

    CHECK(history_undo(history) && history_undo(history));
    CHECK(history_copy(&copy, history));
    history_free(history);
    CHECK_INT(history_redo_length(&copy), 2);
    CHECK_INT(history_move(&copy, length - 1), last);
    CHECK_INT(history_turn_at(&copy, length), SIDE_SECOND);
    CHECK(history_redo(&copy));
    CHECK_INT(history_play(&copy, last), REFUSAL_NONE);
    CHECK_INT(history_redo_length(&copy), 0);
    CHECK_INT(history_outcome(&copy).ending, ENDING_REPETITION);
    history_free(&copy);
}

TEST(a_history_declares_only_what_a_record_can_hold)
{
    for (enum ending ending = ENDING_NONE; ending <= ENDING_TIME; ending++) {
        for (enum side winner = SIDE_FIRST; winner <= SIDE_NONE; winner++) {
            const bool is_win = ending == ENDING_RESIGNATION || ending == ENDING_TIME;
            const bool is_sound = winner == SIDE_NONE ? ending == ENDING_AGREEMENT : is_win;
            struct history *history = games_after(&nodino_game, "-");
            struct history copy;

            test_note("%s, won by %d", game_ending_name(ending), winner);
            CHECK_INT(history_declare(history, (struct outcome){ending, winner}), is_sound);
            CHECK(history_copy(&copy, history));
            CHECK_INT(history_outcome(&copy).ending, is_sound ? ending : ENDING_NONE);
            history_free(&copy);
        }
    }
}
