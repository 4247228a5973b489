/* The lessons' short search, against the exhaustive one. */
#include "board/words.h"
#include "search/forcing.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

#define OPEN_THREE "f4 a1 f5 a3 f6 k6"
#define WEAK_BLOCK "f3 b3 f4 f5 f6 e5 f7 i8 d5 c7"

/* The line is legal, ends in the win, and is as long as the best defence makes it. */
static bool check_position(const struct game *game, union position position, int turns)
{
    const struct script line = forcing_line(game, &position, turns);
    const enum side mover = game->turn(&position);

    CHECK_INT(forcing_wins(game, &position, turns), exhaust_wins(game, &position, turns));
    CHECK_INT(forcing_loses(game, &position, turns - 1), exhaust_loses(game, &position, turns - 1));
    CHECK_INT(line.length > 0, forcing_wins(game, &position, turns));
    if (line.length == 0)
        return false;
    CHECK(!exhaust_wins(game, &position, line.length / 2));
    for (int i = 0; i < line.length; i++) {
        CHECK_INT(game->check(&position, line.moves[i]), REFUSAL_NONE);
        game->play(&position, line.moves[i]);
    }
    CHECK_INT(game->outcome(&position).winner, mover);
    return line.length > 1;
}

static int check_endings(const struct game *game, uint64_t games, int turns)
{
    int long_wins = 0;

    for (uint64_t number = 1; number <= games; number++) {
        struct history *history = games_after(game, "-");
        uint64_t seed = number;

        games_play_randomly(history, &seed, SIZE_MAX);
        test_note("%s", games_played(history));
        for (size_t back = 1; back <= 6; back++)
            long_wins += check_position(
                game, *history_position_at(history, history_length(history) - back), turns);
    }
    return long_wins;
}

TEST(forcing_agrees_with_the_exhaustive_search)
{
    CHECK(check_endings(&nodino_game, 20, FORCING_REACH) >= 10);
    check_endings(&bollox_game, 6, 2);
    CHECK(
        check_position(&bollox_game, *history_position(games_after(&bollox_game, OPEN_THREE)), 2));
    CHECK(
        check_position(&bollox_game, *history_position(games_after(&bollox_game, WEAK_BLOCK)), 2));
}

TEST(a_lost_defence_still_blocks)
{
    const union position *open_four =
        history_position(games_after(&bollox_game, "a1 f4 a3 f5 k6 f6 k8 f7"));

    CHECK_TEXT(words_move(&bollox_game, forcing_defence(&bollox_game, open_four, 1)).text, "f3");
}
