#include "match/match.h"

void match_init(struct match *match)
{
    record_init(&match->record, game_at(0));
}

void match_free(struct match *match)
{
    record_free(&match->record);
}

void match_start(struct match *match, const struct game *game)
{
    record_free(&match->record);
    record_init(&match->record, game);
}

const struct history *match_history(const struct match *match)
{
    return &match->record.history;
}

bool match_is_over(const struct match *match)
{
    return history_outcome(match_history(match)).ending != ENDING_NONE;
}

enum refusal match_play(struct match *match, game_move move)
{
    return history_play(&match->record.history, move);
}

bool match_undo(struct match *match)
{
    return history_undo(&match->record.history);
}

bool match_redo(struct match *match)
{
    return history_redo(&match->record.history);
}
