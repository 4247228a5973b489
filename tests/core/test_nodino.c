/* One test for each rule of Nodino, numbered as in docs/rules.md. */
#include "support/games.h"
#include "support/test.h"

static const struct nodino *after(const char *moves)
{
    return &history_position(games_after(&nodino_game, moves))->nodino;
}

static const struct nodino *after_case(const char *name)
{
    return after(games_case(&nodino_game, name));
}

static unsigned drawn_boards(const struct nodino *position)
{
    return nodino_closed(position) & ~nodino_won(position, SIDE_FIRST) &
           ~nodino_won(position, SIDE_SECOND);
}

TEST(rules_nodino_1_x_starts_anywhere_and_turns_alternate)
{
    CHECK_INT(nodino_turn(after("-")), SIDE_FIRST);
    CHECK_INT(nodino_playable(after("-")), 0777);
    CHECK_INT(nodino_turn(after("53")), SIDE_SECOND);
    CHECK_INT(nodino_mark(after("53"), 4, 2), SIDE_FIRST);
    CHECK_INT(nodino_check(after("55"), nodino_move(4, 4)), REFUSAL_CELL_TAKEN);
}

TEST(rules_nodino_2_the_cell_names_the_next_board)
{
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        CHECK_INT(nodino_playable(after(test_format("5%d", cell + 1))), 1U << cell);
    CHECK_INT(nodino_check(after("53"), nodino_move(4, 4)), REFUSAL_WRONG_BOARD);
}

TEST(rules_nodino_3_there_are_eight_lines)
{
    static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    for (unsigned set = 0; set <= 0777; set++) {
        unsigned want = 0;
        for (size_t i = 0; i < COUNT(lines); i++)
            if ((set & lines[i]) == lines[i])
                want |= lines[i];
        CHECK_INT(nodino_lines(set), want);
    }
}

TEST(rules_nodino_3_a_line_wins_and_closes_a_board)
{
    const struct nodino *position = after(NODINO_FREE_MOVE);

    CHECK_INT(nodino_won(position, SIDE_SECOND), 1U << 2);
    CHECK_INT(nodino_won(position, SIDE_FIRST), 0);
    CHECK_INT(nodino_check(position, nodino_move(2, 1)), REFUSAL_BOARD_CLOSED);
}

TEST(rules_nodino_3_a_hopeless_board_closes_only_when_full)
{
    struct nodino position = *after_case("hopeless-board-stays-open-until-full");

    CHECK_INT(nodino_forced(&position), 7);
    nodino_play(&position, nodino_move(7, 2));
    CHECK(drawn_boards(&position) & 1U << 7);
}

TEST(rules_nodino_4_a_closed_board_gives_one_free_move)
{
    CHECK_INT(nodino_playable(after(NODINO_FREE_MOVE)), 0773);
    CHECK_INT(nodino_playable(after(NODINO_FREE_MOVE " 78")), 1U << 7);
}

TEST(rules_nodino_4_even_a_board_closed_by_the_sending_move)
{
    CHECK_INT(nodino_playable(after("57 75 53 38 89 95 55")), 0757);
}

TEST(rules_nodino_5_a_drawn_board_counts_for_neither)
{
    const struct nodino *position = after_case("drawn-board-completes-no-line");
    const unsigned drawn = drawn_boards(position);

    CHECK(nodino_lines(nodino_won(position, SIDE_FIRST) | drawn) ||
          nodino_lines(nodino_won(position, SIDE_SECOND) | drawn));
    CHECK_INT(nodino_outcome(position).ending, ENDING_NONE);
}

TEST(rules_nodino_6_three_boards_in_a_line_win)
{
    CHECK_INT(nodino_outcome(after(NODINO_X_WINS)).winner, SIDE_FIRST);
    CHECK_INT(nodino_outcome(after_case("o-wins")).winner, SIDE_SECOND);
    CHECK_INT(nodino_check(after(NODINO_X_WINS), nodino_move(0, 0)), REFUSAL_GAME_OVER);
}

TEST(rules_nodino_7_all_closed_is_a_draw_whoever_has_more)
{
    const struct outcome outcome = nodino_outcome(after_case("more-boards-is-still-a-draw"));

    CHECK_INT(outcome.ending, ENDING_CLOSED);
    CHECK_INT(outcome.winner, SIDE_NONE);
}

TEST(nodino_refuses_text_that_is_no_move)
{
    static const char *const shapeless[] = {"", "5", "533", "5a", "e5", " 53", "-1"};
    game_move move = 0;

    for (size_t i = 0; i < COUNT(shapeless); i++)
        CHECK_INT(nodino_parse(shapeless[i], &move), REFUSAL_NOT_A_MOVE);
    CHECK_INT(nodino_parse("05", &move), REFUSAL_NO_SUCH_CELL);
    CHECK_INT(nodino_check(after("-"), 81), REFUSAL_NO_SUCH_CELL);
}
