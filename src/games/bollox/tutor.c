/* What the coach knows of Bollox. */
#include "coach/tutor.h"
#include "games/bollox/kit.h"
#include "games/bollox/learn/ideas.h"

/* It takes an unbroken run of captures. */
static bool may_repeat(const struct history *history)
{
    const size_t length = history_length(history);

    return length >= 2 && bollox_move_taken(history_move(history, length - 1)) != GAME_NO_CELL &&
           bollox_move_taken(history_move(history, length - 2)) != GAME_NO_CELL;
}

extern const struct handicap bollox_handicap;

const struct tutor bollox_tutor = {
    .engine = &bollox_engine,
    .handicap = &bollox_handicap,
    .idea_table = &bollox_idea_table,
    .may_repeat = may_repeat,
    .review_nodes = 50000,
    .solving_nodes = 2000000,
    .reach = 4,
};
