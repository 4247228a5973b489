/* The cases in tests/cases, which come from an independent implementation. */
#include <stdlib.h>
#include <string.h>

#include "support/games.h"
#include "support/test.h"

enum {
    QUICK_PERFT = 50000000, /* larger counts take seconds */
};

static enum refusal refusal_called(const char *why)
{
    static const struct {
        const char *words;
        enum refusal refusal;
    } reasons[] = {
        {"just captured", REFUSAL_BANNED},
        {"must be taken", REFUSAL_CAPTURE_REQUIRED},
        {"nothing can be taken", REFUSAL_NOTHING_TO_CAPTURE},
        {"only ", REFUSAL_WRONG_CAPTURE},
        {"the cell is taken", REFUSAL_CELL_TAKEN},
        {"no such cell", REFUSAL_NO_SUCH_CELL},
        {"game is over", REFUSAL_GAME_OVER},
        {"must be in board", REFUSAL_WRONG_BOARD},
        {"board is closed", REFUSAL_BOARD_CLOSED},
    };

    for (size_t i = 0; i < COUNT(reasons); i++)
        if (strstr(why, reasons[i].words))
            return reasons[i].refusal;
    test_fail(HERE, "unknown reason: %s", why);
}

static const char *result_name(const struct game *game, struct outcome outcome)
{
    if (outcome.ending == ENDING_NONE)
        return "ongoing";
    return outcome.winner == SIDE_NONE ? "draw" : game->side_names[outcome.winner];
}

static void check_case(const struct game *game, const char *line)
{
    const char *fields[6];
    const size_t count = test_split(line, '|', fields, COUNT(fields));
    struct history *history = games_after(game, fields[2]);

    if (strcmp(fields[0], "ok") == 0) {
        CHECK_INT(count, 6);
        CHECK_TEXT(result_name(game, history_outcome(history)), fields[3]);
        CHECK_TEXT(game_ending_name(history_outcome(history).ending), fields[4]);
        CHECK_TEXT(games_legal(history), fields[5]);
    } else {
        const char *played = games_played(history);
        const char *legal = games_legal(history);

        CHECK_INT(count, 5);
        CHECK_INT(history_play_text(history, fields[3]), refusal_called(fields[4]));
        CHECK_TEXT(games_played(history), played);
        CHECK_TEXT(games_legal(history), legal);
    }
}

TEST_EACH(rules_nodino_case, "tests/cases/nodino.txt")
{
    check_case(&nodino_game, item);
}

TEST_EACH(rules_bollox_case, "tests/cases/bollox.txt")
{
    check_case(&bollox_game, item);
}

TEST_EACH(perft_counts, "tests/cases/perft.txt")
{
    const char *fields[3];
    const char *counts[16];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 3);
    const struct game *game = game_find(fields[0]);
    const union position *position = history_position(games_after(game, fields[1]));
    const size_t depths = test_split(fields[2], ' ', counts, COUNT(counts));

    CHECK_INT(game_perft(game, position, 0), 1);
    for (unsigned depth = 1; depth <= depths; depth++) {
        const long long want = strtoll(counts[depth - 1], NULL, 10);
        if (want < QUICK_PERFT)
            CHECK_INT(game_perft(game, position, depth), want);
    }
}
