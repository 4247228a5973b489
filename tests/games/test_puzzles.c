/* Every puzzle is proved, and can be played out. */
#include <string.h>

#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "present/words.h"
#include "support/driver.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

static void prove_puzzles(const struct tutor *tutor)
{
    int of_length[LONGEST_PUZZLE + 1] = {0};

    exhaust_take_suggestions(tutor->engine->game);
    for (int i = 0; i < tutor->puzzle_count; i++) {
        const struct puzzle *puzzle = &tutor->puzzles[i];
        const union position *position =
            history_position(games_after(tutor->engine->game, puzzle->moves));

        test_note("puzzle %d", i + 1);
        CHECK(puzzle->turns >= 1 && puzzle->turns <= LONGEST_PUZZLE);
        CHECK(exhaust_wins(tutor->engine->game, position, puzzle->turns));
        CHECK(!exhaust_wins(tutor->engine->game, position, puzzle->turns - 1));
        for (int j = 0; j < i; j++)
            CHECK(strcmp(puzzle->moves, tutor->puzzles[j].moves) != 0);
        of_length[puzzle->turns]++;
    }
    CHECK(tutor->puzzle_count >= 30);
    for (int turns = 1; turns <= LONGEST_PUZZLE; turns++)
        CHECK(of_length[turns] > 0);
}

TEST(nodino_puzzles_are_proved_by_exhaustive_search)
{
    prove_puzzles(&nodino_tutor);
}

TEST(bollox_puzzles_are_proved_by_exhaustive_search)
{
    prove_puzzles(&bollox_tutor);
}

static void play(struct app *app, game_move move)
{
    driver_keys(app,
                test_format("%s ", words_move(PUZZLE(app)->run.tutor->engine->game, move).text));
    driver_wait(app, 700);
}

/* Against the best defence, the hints take exactly as many moves as the puzzle says. */
TEST(every_puzzle_is_played_out_and_ticked)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct tutor *tutor = kit_tutor_of(game_at(g));
        struct app *app = driver_start();

        text_set_language((enum language)g);
        puzzle_open(&app->stack, kit_of(tutor->engine->game), NULL);
        driver_resize(app, 60, 16);
        for (int i = 0; i < tutor->puzzle_count; i++) {
            for (int turns = tutor->puzzles[i].turns; turns > 0; turns--) {
                CHECK_INT(PUZZLE(app)->run.turns, turns);
                driver_keys(app, "t");
                play(app, PUZZLE(app)->run.hint.tip.move);
            }
            CHECK_INT(PUZZLE(app)->run.stage, PUZZLE_SOLVED);
            driver_keys(app, " ");
        }
        app = driver_start();
        for (int i = 0; i < tutor->puzzle_count; i++)
            CHECK(puzzle_is_done(&app->session.progress, tutor, i));
    }
}

TEST(a_puzzle_accepts_exactly_the_moves_that_win)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct game *game = game_at(g);
        struct app *app = driver_start();
        game_move moves[GAME_MAX_MOVES];

        exhaust_take_suggestions(game);
        puzzle_open(&app->stack, kit_of(game), NULL);
        driver_keys(app, "nnnnnnnnn");

        const union position start = *history_position(&PUZZLE(app)->run.history);
        const size_t count = game->moves(&start, moves);
        for (size_t i = 0; i < count; i += 1 + g * 6) {
            union position after = start;

            game->play(&after, moves[i]);
            play(app, moves[i]);
            CHECK_INT(PUZZLE(app)->run.stage != PUZZLE_FAILED,
                      exhaust_loses(game, &after, LONGEST_PUZZLE - 1));
            driver_keys(app, "r");
        }
    }
}
