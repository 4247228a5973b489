/* Seeded random games in which the core and the naive implementation agree at every move. */
#include <stdio.h>
#include <string.h>

#include "core/naive.h"
#include "core/setups.h"
#include "support/games.h"
#include "support/test.h"

struct pairing {
    const struct game *game;
    const struct naive_game *naive;
    enum side (*owner)(const union position *position, int cell);
};

static enum side nodino_owner(const union position *position, int cell)
{
    return nodino_mark(&position->nodino, cell / NODINO_CELLS, cell % NODINO_CELLS);
}

static enum side bollox_owner(const union position *position, int cell)
{
    return bollox_stone(&position->bollox, cell);
}

static const struct pairing nodino_pair = {&nodino_game, &naive_nodino, nodino_owner};
static const struct pairing bollox_pair = {&bollox_game, &naive_bollox, bollox_owner};

static void compare_moves(const struct pairing *pair, const struct history *history)
{
    game_move moves[GAME_MAX_MOVES];
    char got[NAIVE_TEXT_SIZE];
    char want[NAIVE_TEXT_SIZE];
    char *end = got;
    const size_t count = history_legal_moves(history, moves);

    for (size_t i = 0; i < count; i++) {
        pair->game->format(moves[i], end);
        end += strlen(end);
        *end++ = ' ';
    }
    *end = '\0';
    pair->naive->legal(want);
    CHECK_TEXT(got, want);
}

static void compare_results(const struct pairing *pair, const struct history *history)
{
    const struct outcome outcome = history_outcome(history);
    const char *result = outcome.ending == ENDING_NONE ? "ongoing" : "draw";
    char got[32];

    if (outcome.winner != SIDE_NONE)
        result = pair->game->side_names[outcome.winner];
    snprintf(got, sizeof got, "%s %s", result, game_ending_name(outcome.ending));
    CHECK_TEXT(got, pair->naive->result());
}

static void compare_boards(const struct pairing *pair, const struct history *history)
{
    game_move cells[GAME_MAX_MOVES];
    const union position empty = pair->game->start();
    const size_t count = pair->game->moves(&empty, cells);

    for (size_t i = 0; i < count; i++) {
        char name[GAME_MOVE_SIZE];
        pair->game->format(cells[i], name);
        CHECK_INT(pair->owner(history_position(history), cells[i]), pair->naive->owner(name));
    }
}

static void compare(const struct pairing *pair, const struct history *history)
{
    compare_moves(pair, history);
    compare_results(pair, history);
    compare_boards(pair, history);
}

/* Plays one game from an opening, and returns how it ended. */
static enum ending compare_game(const struct pairing *pair, const struct history *opening,
                                uint64_t seed)
{
    struct history history;
    char start[GAME_POSITION_SIZE];

    history_init_from(&history, pair->game, history_position_at(opening, 0));
    pair->game->write_position(history_position(&history), start);
    test_note("seed %llu from %s", (unsigned long long)seed, start);
    pair->naive->start(start);
    compare(pair, &history);
    while (history_outcome(&history).ending == ENDING_NONE) {
        const size_t ply = history_length(&history);
        const game_move move = ply < history_length(opening) ? history_move(opening, ply)
                                                             : games_random_move(&history, &seed);
        char text[GAME_MOVE_SIZE];

        CHECK_INT(history_play(&history, move), REFUSAL_NONE);
        pair->game->format(move, text);
        pair->naive->play(text);
        compare(pair, &history);
    }
    const enum ending ending = history_outcome(&history).ending;
    history_free(&history);
    return ending;
}

/* Returns the set of the endings that the games had. */
static unsigned compare_games(const struct pairing *pair, const char *moves, uint64_t games)
{
    const struct history *opening = games_after(pair->game, moves);
    unsigned endings = 0;

    for (uint64_t seed = 1; seed <= games; seed++)
        endings |= 1U << compare_game(pair, opening, seed);
    return endings;
}

TEST(nodino_agrees_with_the_naive_rules)
{
    CHECK_INT(compare_games(&nodino_pair, "-", 3000), 1U << ENDING_LINE | 1U << ENDING_CLOSED);
}

TEST(bollox_agrees_with_the_naive_rules)
{
    CHECK_INT(compare_games(&bollox_pair, "-", 2000), 1U << ENDING_LINE | 1U << ENDING_EMPTY_HAND);
}

TEST(bollox_agrees_with_the_naive_rules_about_repetition)
{
    const char *const nearly = BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE " b4xb3 f5xf6 j8xj7 b3xb4 f6xf5";

    CHECK(compare_games(&bollox_pair, nearly, 300) & 1U << ENDING_REPETITION);
}

static unsigned compare_set_up_games(const struct pairing *pair)
{
    unsigned endings = 0;

    for (uint64_t number = 1, seed = 1; number <= 1000; number++) {
        const union position start = setups_any(pair->game, &seed);

        endings |=
            1U << compare_game(pair, setups_history(setups_text(pair->game, &start)), number);
    }
    return endings;
}

TEST(both_games_agree_with_the_naive_rules_from_set_up_positions)
{
    CHECK_INT(compare_set_up_games(&nodino_pair), 1U << ENDING_LINE | 1U << ENDING_CLOSED);
    CHECK_INT(compare_set_up_games(&bollox_pair), 1U << ENDING_LINE | 1U << ENDING_EMPTY_HAND);
}
