/* One test for each rule of Bollox, numbered as in docs/rules.md. */
#include "support/games.h"
#include "support/test.h"

static const struct bollox *after(const char *moves)
{
    return &history_position(games_after(&bollox_game, moves))->bollox;
}

static int cell(const char *name)
{
    game_move move = 0;

    CHECK_INT(bollox_parse(name, &move), REFUSAL_NONE);
    return game_move_cell(move);
}

static enum refusal try_after(const char *moves, const char *move)
{
    return history_play_text(games_after(&bollox_game, moves), move);
}

static const char *precaptures(const struct bollox *position, const char *placement)
{
    int stones[BOLLOX_MAX_PRECAPTURES];
    const size_t count = bollox_precaptures(position, cell(placement), stones);
    const char *text = "";

    for (size_t i = 0; i < count; i++) {
        char name[GAME_MOVE_SIZE];
        bollox_format(bollox_move(stones[i], GAME_NO_CELL), name);
        text = test_format("%s%s%s", text, i ? " " : "", name);
    }
    return text;
}

TEST(rules_bollox_1_black_starts_and_stones_go_in_empty_cells)
{
    CHECK_INT(bollox_turn(after("-")), SIDE_FIRST);
    CHECK_INT(bollox_stone(after("e5"), cell("e5")), SIDE_FIRST);
    CHECK_INT(bollox_turn(after("e5")), SIDE_SECOND);
    CHECK_INT(try_after("e5", "e5"), REFUSAL_CELL_TAKEN);
}

TEST(rules_bollox_2_a_pair_is_closed_in_from_all_six_directions)
{
    const struct bollox *star = after("f2 f3 f8 f4 c5 f6 i5 f7 c2 d5 i8 e5 a1 g5 a3 h5 a5 d3 "
                                      "k6 e4 k8 g6 k10 h7");

    CHECK_TEXT(precaptures(star, "f5"), "d3 d5 e4 e5 f3 f4 f6 f7 g5 g6 h5 h7");
    CHECK_TEXT(precaptures(after(BOLLOX_CLASSIC), "e5"), "e6 e7 f5 g5");
}

TEST(rules_bollox_2_one_stone_three_stones_and_the_edge_are_safe)
{
    CHECK_TEXT(precaptures(after("f4 f5"), "f6"), "");
    CHECK_TEXT(precaptures(after("f3 f4 a1 f5 a5 f6"), "f7"), "");
    CHECK_TEXT(precaptures(after("a1 f1 a5 f2"), "f3"), "");
}

TEST(rules_bollox_3_one_stone_must_be_taken_and_only_one)
{
    const struct bollox *position = after(BOLLOX_CLASSIC " e5xg5");

    CHECK_INT(try_after(BOLLOX_CLASSIC, "e5"), REFUSAL_CAPTURE_REQUIRED);
    CHECK_INT(try_after(BOLLOX_CLASSIC, "e5xh5"), REFUSAL_WRONG_CAPTURE);
    CHECK_INT(bollox_stone(position, cell("g5")), SIDE_NONE);
    CHECK_INT(bollox_stone(position, cell("f5")), SIDE_SECOND);
    CHECK_INT(bollox_stone(position, cell("e6")), SIDE_SECOND);
    CHECK_INT(bollox_stone(position, cell("e7")), SIDE_SECOND);
}

TEST(rules_bollox_4_a_pair_formed_between_two_enemies_is_safe)
{
    const char *const sandwich = "f3 f4 f6 k6 a1 f5";

    CHECK_INT(bollox_stone(after(sandwich), cell("f5")), SIDE_SECOND);
    CHECK_LACKS(games_legal(games_after(&bollox_game, sandwich)), "x");
}

TEST(rules_bollox_5_the_emptied_cell_is_banned_for_one_move)
{
    CHECK_INT(try_after(BOLLOX_CLASSIC " e5xe6", "e6"), REFUSAL_BANNED);
    CHECK_INT(try_after(BOLLOX_CLASSIC " e5xe6 c1", "e6"), REFUSAL_NONE);
    CHECK_INT(try_after(BOLLOX_CLASSIC " e5xe6 c1 c7", "e6"), REFUSAL_NONE);
}

TEST(rules_bollox_6_a_captured_stone_returns_to_its_owner)
{
    CHECK_INT(bollox_hand(after(BOLLOX_CLASSIC), SIDE_SECOND), 32);
    CHECK_INT(bollox_hand(after(BOLLOX_CLASSIC " e5xe6"), SIDE_SECOND), 33);
    CHECK_INT(bollox_hand(after(BOLLOX_CLASSIC " e5xe6"), SIDE_FIRST), 31);
}

TEST(rules_bollox_7_five_or_more_win_and_four_do_not)
{
    const struct bollox *six = after("f2 a1 f3 a3 f4 a5 f6 k6 f7 k8 f5");

    CHECK_INT(bollox_outcome(after("f3 a1 f4 a3 f5 a5 f6")).ending, ENDING_NONE);
    CHECK_INT(bollox_outcome(after(BOLLOX_BLACK_WINS)).winner, SIDE_FIRST);
    CHECK_INT(bollox_outcome(six).winner, SIDE_FIRST);
    CHECK(bollox_in_five(six, cell("f2")) && bollox_in_five(six, cell("f7")));
    CHECK(!bollox_in_five(six, cell("a1")) && !bollox_in_five(six, cell("f8")));
}

TEST(rules_bollox_7_a_winning_placement_captures_nothing)
{
    const char *const moves = "f3 e7 f4 d7 f5 a1 f6 a3 c7 k6";

    CHECK_INT(try_after(moves, "f7xe7"), REFUSAL_WIN_CAPTURES_NOTHING);
    CHECK_INT(try_after(moves, "f7"), REFUSAL_NONE);
}

TEST(rules_bollox_8_an_empty_hand_at_ones_turn_is_a_draw)
{
    struct history *game =
        games_after(&bollox_game, games_case(&bollox_game, "empty-hand-is-a-draw"));
    const struct bollox *last = &history_position(game)->bollox;

    CHECK_INT(bollox_hand(last, bollox_turn(last)), 0);
    CHECK_INT(history_outcome(game).ending, ENDING_EMPTY_HAND);
    CHECK(history_undo(game));
    CHECK_INT(history_outcome(game).ending, ENDING_NONE);
}

TEST(rules_bollox_9_the_third_repetition_is_a_draw)
{
    struct history *game = games_after(&bollox_game, BOLLOX_REPEATED);

    CHECK_INT(history_outcome(game).ending, ENDING_REPETITION);
    CHECK_INT(history_play_text(game, "a1"), REFUSAL_GAME_OVER);
    CHECK(history_undo(game));
    CHECK_INT(history_outcome(game).ending, ENDING_NONE);
    CHECK(history_redo(game));
    CHECK_INT(history_outcome(game).ending, ENDING_REPETITION);
}

TEST(rules_bollox_9_the_ban_is_part_of_the_position)
{
    const struct bollox *unbanned = after(BOLLOX_BEFORE_CYCLE);
    const struct bollox *banned = after(BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE);

    for (int at = 0; at < GAME_CELL_LIMIT; at++)
        CHECK_INT(bollox_stone(banned, at), bollox_stone(unbanned, at));
    CHECK(!bollox_same(banned, unbanned));
    CHECK(bollox_same(banned, after(BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE BOLLOX_CYCLE)));
}

TEST(bollox_refuses_text_that_is_no_move)
{
    static const char *const shapeless[] = {"", "e", "5", "e5x", "e5xe", "e5e6", "e5xe6xe7", "53"};
    static const char *const off_board[] = {"f55", "e05", "l5", "a6", "e5xg1", "e99999999999999"};
    game_move move = 0;

    for (size_t i = 0; i < COUNT(shapeless); i++)
        CHECK_INT(bollox_parse(shapeless[i], &move), REFUSAL_NOT_A_MOVE);
    for (size_t i = 0; i < COUNT(off_board); i++)
        CHECK_INT(bollox_parse(off_board[i], &move), REFUSAL_NO_SUCH_CELL);
    CHECK_INT(bollox_parse("K10XJ10", &move), REFUSAL_NONE);
    CHECK_INT(move, bollox_move(cell("k10"), cell("j10")));
}
