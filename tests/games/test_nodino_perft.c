#include "support/games.h"
#include "support/test.h"

/* The fast count has rules of its own, so it is compared with the plain one all through a game. */
TEST(nodino_perft_agrees_with_the_generic_count)
{
    struct history *history = games_after(&nodino_game, "-");
    struct game generic = nodino_game;

    generic.perft = NULL;
    for (uint64_t round = 0, seed = 1; round < 30; round++) {
        history_free(history);
        games_play_randomly(history, &seed, 81);
        test_note("%s", games_played(history));
        for (size_t ply = 0; ply <= history_length(history); ply++) {
            const union position *position = history_position_at(history, ply);

            for (unsigned depth = 0; depth <= 3; depth++)
                CHECK_INT(nodino_perft(&position->nodino, depth),
                          game_perft(&generic, position, depth));
        }
    }
}
