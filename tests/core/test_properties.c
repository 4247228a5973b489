/* What must hold in every game, tried on seeded random ones. */
#include "support/games.h"
#include "support/test.h"

enum {
    GAMES = 200,
};

static void for_random_games(const struct game *game, void (*check)(struct history *))
{
    for (uint64_t number = 1; number <= GAMES; number++) {
        struct history history;
        uint64_t seed = number;

        test_note("%s, seed %llu", game->name, (unsigned long long)number);
        history_init(&history, game);
        games_play_randomly(&history, &seed, SIZE_MAX);
        check(&history);
        history_free(&history);
    }
}

static const char *describe(const struct history *history)
{
    return test_format("%s|%s|%d|%u", games_played(history), games_legal(history),
                       history_outcome(history).ending, history_occurrences(history));
}

static void check_undo_and_redo(struct history *history)
{
    const char *end = describe(history);
    struct history fresh;

    history_init(&fresh, history_game(history));
    for (size_t ply = 0; ply < history_length(history) / 2; ply++)
        CHECK_INT(history_play(&fresh, history_move(history, ply)), REFUSAL_NONE);
    while (history_length(history) > history_length(&fresh))
        CHECK(history_undo(history));
    CHECK_TEXT(describe(history), describe(&fresh));
    history_free(&fresh);

    while (history_undo(history))
        continue;
    CHECK_TEXT(describe(history), describe(&fresh));
    while (history_redo(history))
        continue;
    CHECK_TEXT(describe(history), end);
}

TEST(undo_and_redo_restore_everything)
{
    for (size_t i = 0; game_at(i); i++)
        for_random_games(game_at(i), check_undo_and_redo);
}

TEST(a_new_move_forgets_what_was_undone_but_a_refused_one_does_not)
{
    struct history *history = games_after(&nodino_game, "55 51");

    CHECK(history_undo(history));
    CHECK_INT(history_play_text(history, "11"), REFUSAL_WRONG_BOARD);
    CHECK(history_redo(history) && history_undo(history));
    games_play(history, "59");
    CHECK(!history_redo(history));
    CHECK_TEXT(games_played(history), "55 59");
}

TEST(undone_positions_do_not_count_as_repetitions)
{
    struct history *history = games_after(&bollox_game, BOLLOX_CLASSIC);

    for (int round = 0; round < 5; round++) {
        games_play(history, "e5xe6");
        CHECK_INT(history_occurrences(history), 1);
        CHECK(history_undo(history));
    }
}

/* A game of one move that never ends, which is back at its start every 50,000 moves. */
static void play_endless(union position *position, game_move move)
{
    position->bollox.stones[0].low = (position->bollox.stones[0].low + 1 + move) % 50000;
}

static enum refusal allow(const union position *position, game_move move)
{
    (void)position, (void)move;
    return REFUSAL_NONE;
}

TEST(a_history_has_no_length_limit_and_finds_distant_repetitions)
{
    struct game endless = bollox_game;
    struct history history;

    endless.play = play_endless;
    endless.check = allow;
    history_init(&history, &endless);
    while (history_play(&history, 0) == REFUSAL_NONE)
        CHECK(history_length(&history) <= 100000);
    CHECK_INT(history_length(&history), 100000);
    CHECK_INT(history_outcome(&history).ending, ENDING_REPETITION);
    history_free(&history);
}

static void check_notation(struct history *history)
{
    const struct game *game = history_game(history);

    for (size_t ply = 0; ply < history_length(history); ply++) {
        game_move moves[GAME_MAX_MOVES];
        const size_t count = game->moves(history_position_at(history, ply), moves);

        for (size_t i = 0; i < count; i++) {
            char text[GAME_MOVE_SIZE];
            game_move read = 0;
            game->format(moves[i], text);
            CHECK_INT(game->parse(text, &read), REFUSAL_NONE);
            CHECK_INT(read, moves[i]);
        }
    }
}

TEST(notation_round_trips)
{
    for (size_t i = 0; game_at(i); i++)
        for_random_games(game_at(i), check_notation);
}

static void check_every_value(struct history *history)
{
    const struct game *game = history_game(history);
    const union position *position = history_position_at(history, history_length(history) * 2 / 3);
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    size_t accepted = 0;

    for (uint32_t value = 0; value <= UINT16_MAX; value++)
        accepted += game->check(position, (game_move)value) == REFUSAL_NONE;
    CHECK_INT(accepted, count);
    for (size_t i = 0; i < count; i++)
        CHECK_INT(game->check(position, moves[i]), REFUSAL_NONE);
}

TEST(exactly_the_listed_moves_are_accepted)
{
    for (size_t i = 0; game_at(i); i++)
        for_random_games(game_at(i), check_every_value);
}

/* Bit 0 flips left to right, bit 1 top to bottom, and bit 2 about the diagonal. */
static int map_square(int index, unsigned symmetry)
{
    const int column = symmetry & 1 ? 2 - index % 3 : index % 3;
    const int row = symmetry & 2 ? 2 - index / 3 : index / 3;

    return symmetry & 4 ? column * 3 + row : row * 3 + column;
}

static game_move map_nodino(game_move move, unsigned symmetry)
{
    return nodino_move(map_square(nodino_move_board(move), symmetry),
                       map_square(nodino_move_cell(move), symmetry));
}

/* Bit 0 flips left to right, and bit 1 gives half a turn. The board has no other symmetry. */
static int map_hexagon(int cell, unsigned symmetry)
{
    if (cell == GAME_NO_CELL)
        return cell;

    const int row = bollox_cell_row(cell);
    const int number = symmetry & 1 ? row + 6 - bollox_cell_number(cell) : bollox_cell_number(cell);
    return symmetry & 2 ? bollox_cell(10 - row, 11 - number) : bollox_cell(row, number);
}

static game_move map_bollox(game_move move, unsigned symmetry)
{
    return bollox_move(map_hexagon(game_move_cell(move), symmetry),
                       map_hexagon(bollox_move_taken(move), symmetry));
}

static void check_image(const struct history *history, game_move (*map)(game_move, unsigned),
                        unsigned symmetry)
{
    struct history image;

    history_init(&image, history_game(history));
    for (size_t ply = 0; ply < history_length(history); ply++)
        CHECK_INT(history_play(&image, map(history_move(history, ply), symmetry)), REFUSAL_NONE);
    CHECK_INT(history_outcome(&image).ending, history_outcome(history).ending);
    CHECK_INT(history_outcome(&image).winner, history_outcome(history).winner);
    history_free(&image);
}

static void check_nodino_symmetries(struct history *history)
{
    for (unsigned symmetry = 1; symmetry < 8; symmetry++)
        check_image(history, map_nodino, symmetry);
}

static void check_bollox_symmetries(struct history *history)
{
    for (unsigned symmetry = 1; symmetry < 4; symmetry++)
        check_image(history, map_bollox, symmetry);
}

TEST(symmetries_keep_the_result)
{
    for_random_games(&nodino_game, check_nodino_symmetries);
    for_random_games(&bollox_game, check_bollox_symmetries);
}

static void check_stone_totals(struct history *history)
{
    for (size_t ply = 0; ply <= history_length(history); ply++) {
        const struct bollox *position = &history_position_at(history, ply)->bollox;
        int stones[3] = {0};

        for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
            stones[bollox_stone(position, cell)]++;
        CHECK_INT(stones[SIDE_FIRST] + bollox_hand(position, SIDE_FIRST), 36);
        CHECK_INT(stones[SIDE_SECOND] + bollox_hand(position, SIDE_SECOND), 36);
    }
}

TEST(stones_on_board_and_in_hand_total_36)
{
    for_random_games(&bollox_game, check_stone_totals);
}
