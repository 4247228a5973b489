/* Where the arrows lead. */
#include "screens/widgets/picker_keys.h"
#include "support/games.h"
#include "support/test.h"
#include "term/input.h"

static const uint32_t arrows[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};

/* Marks every cell that some run of arrows reaches from a turn's start. */
static void explore(const struct history *history, bool reached[GAME_CELL_LIMIT])
{
    struct picker waiting[GAME_CELL_LIMIT + 1] = {picker_start(history, false)};

    for (size_t count = 1; count;) {
        const struct picker from = waiting[--count];

        for (size_t i = 0; i < COUNT(arrows); i++) {
            struct picker next = from;
            picker_key(&next, arrows[i]);
            CHECK(next.selection.cursor != GAME_NO_CELL);
            if (!reached[next.selection.cursor])
                waiting[count++] = next;
            reached[next.selection.cursor] = true;
        }
    }
}

static void check_reach(const struct history *history)
{
    bool reached[GAME_CELL_LIMIT] = {false};
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(history, moves);

    explore(history, reached);
    for (size_t i = 0; i < count; i++)
        CHECK(reached[game_move_cell(moves[i])]);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++) {
        const enum refusal why =
            history_game(history)->check(history_position(history), (game_move)cell);
        CHECK(!reached[cell] || (why != REFUSAL_WRONG_BOARD && why != REFUSAL_BOARD_CLOSED &&
                                 why != REFUSAL_NO_SUCH_CELL));
    }
}

TEST(the_arrows_reach_every_legal_cell_and_stay_in_the_playable_boards)
{
    for (uint64_t number = 0; number < 60; number++) {
        struct history *history = games_after(number < 57 ? &nodino_game : &bollox_game, "-");

        for (uint64_t seed = number; history_outcome(history).ending == ENDING_NONE;) {
            test_note("after %s", games_played(history));
            check_reach(history);
            games_play_randomly(history, &seed, history_length(history) + 1);
        }
    }
}

TEST(in_bollox_down_then_up_returns_to_the_same_cell)
{
    const struct history *history = games_after(&bollox_game, "-");

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        for (int steps = 1; bollox_is_cell(cell) && bollox_cell_row(cell) + steps < BOLLOX_ROWS;
             steps++) {
            struct picker picker = picker_start(history, false);

            picker_click(&picker, cell);
            for (int i = 0; i < 2 * steps; i++)
                picker_key(&picker, i < steps ? PRESS_DOWN : PRESS_UP);
            CHECK_INT(picker.selection.cursor, cell);
        }
}
