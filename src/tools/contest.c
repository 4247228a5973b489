#include "tools/contest.h"

#include <stdlib.h>

#include "board/kit.h"
#include "coach/coach.h"

enum {
    STRONGEST_NODES = 30000,
};

bool contest_begin(struct contest *contest, const char *game)
{
    if (!game_find(game))
        return false;
    contest->engine = kit_tutor_of(game_find(game))->engine;
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        contest->memories[side] = contest->engine->create();
    return contest->memories[SIDE_FIRST] && contest->memories[SIDE_SECOND];
}

void contest_play(const struct contest *contest, struct history *history, uint64_t seed)
{
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        contest->engine->forget(contest->memories[side]);
    while (history_outcome(history).ending == ENDING_NONE) {
        const enum side side = history_turn(history);
        const int level = contest->levels[side];
        const struct search_limits limits = {level == LEVEL_STRONGEST ? STRONGEST_NODES : 0,
                                             .seed = seed};

        if (history_play(history, engine_play(contest->engine, contest->memories[side], history,
                                              level, &limits)
                                      .move) != REFUSAL_NONE)
            abort();
    }
}

double contest_points(const struct history *history, enum side side)
{
    const enum side winner = history_outcome(history).winner;

    return winner == SIDE_NONE ? 0.5 : winner == side;
}
