/*
 * The score between a match's players. The saved games tell that of two who can be known again.
 * For anyone else it goes from one game to its rematch in a tag.
 */
#include "match/match_internal.h"

#include <string.h>

#include "match/standings.h"

static bool has_known_pair(const struct match *match, struct player pair[2])
{
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        pair[side] = tags_player(&match->record, side);
    return player_pair_is_known(pair);
}

static void read_score(struct match *match)
{
    const struct path path = saver_path(match->services.saver);
    const char *slash = strrchr(path.text, '/');
    struct player pair[2];

    has_known_pair(match, pair);
    results_update(match->services.results);
    match->earlier = standings_score(match->services.results, pair, slash ? slash + 1 : "");
    if (score_games(match->earlier) == 0) /* it may have come without the games before it */
        tags_read_score(&match->record, &match->earlier);
    else if (match->came_finished && match->came_from_outside) /* it may be a copy of one of them */
        tags_mark_uncounted(&match->record);
    match->awaits_score = false;
}

void match_take_score(struct match *match)
{
    if (match->awaits_score && results_is_ready(match->services.results))
        read_score(match);
}

void match_await_score(struct match *match)
{
    if (match->awaits_score)
        read_score(match);
}

void match_seek_score(struct match *match)
{
    match->awaits_score = has_known_pair(match, (struct player[2]){{.level = 0}});
    match->earlier = (struct score){{0}};
    if (!match->awaits_score)
        tags_read_score(&match->record, &match->earlier);
    match_take_score(match);
}

void match_inherit_score(struct match *match, struct score score, bool is_on_disk)
{
    if (!has_known_pair(match, (struct player[2]){{.level = 0}}))
        tags_set_score(&match->record, score);
    else if (is_on_disk)
        return;
    match->earlier = score;
    match->awaits_score = false;
}

struct score match_score(const struct match *match)
{
    struct score score = match->earlier;

    if (match_is_over(match) && match_counts(match) && !match->awaits_score)
        score.games[history_outcome(match_history(match)).winner]++;
    return score;
}
