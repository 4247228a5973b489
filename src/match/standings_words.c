#include "match/standings_words.h"

#include "match/match_words.h"

const char *tables_title(enum standings_table table)
{
    static const struct text *const titles[TABLE_COUNT] = {TEXT_PLAYERS, TEXT_HEAD_TO_HEAD,
                                                           TEXT_AGAINST_COMPUTER};

    return text_of(titles[table]);
}

struct phrase tables_empty(enum standings_table table, struct standings_scope scope)
{
    const struct phrase game =
        scope.game ? SAY(TEXT_GAME_OF, scope.game->title) : phrase_of(text_of(TEXT_ANY_GAME));

    if (scope.is_today)
        return SAY(table == TABLE_COMPUTER ? TEXT_NO_COMPUTER_TODAY : TEXT_NO_PEOPLE_TODAY,
                   game.text);
    return SAY(table == TABLE_COMPUTER ? TEXT_NO_COMPUTER_YET : TEXT_NO_PEOPLE_YET, game.text);
}

struct phrase tables_scope(struct standings_scope scope)
{
    return PHRASE_FILL("{1}, {2}", text_of(scope.is_today ? TEXT_TODAY : TEXT_ALL_TIME),
                       scope.game ? scope.game->title : text_of(TEXT_BOTH_GAMES));
}

const char *tables_heading(enum figure figure)
{
    static const struct text *const headings[FIGURE_COUNT] = {TEXT_COLUMN_GAMES, TEXT_COLUMN_WON,
                                                              TEXT_COLUMN_DRAWN, TEXT_COLUMN_LOST,
                                                              TEXT_COLUMN_POINTS};

    return text_of(headings[figure]);
}

struct phrase tables_figure(const struct standing *row, enum figure figure)
{
    const int64_t *games = row->score.games;
    const int64_t counts[] = {score_games(row->score), games[SIDE_FIRST], games[SIDE_NONE],
                              games[SIDE_SECOND]};

    return figure == FIGURE_POINTS ? players_points(row->score, SIDE_FIRST)
                                   : phrase_number((size_t)counts[figure]);
}

/* Only the computer's opponent has a line with no name. */
static struct phrase name_of(const struct player *player)
{
    if (player->level)
        return SAY(TEXT_COMPUTER, phrase_number((size_t)player->level).text);
    return phrase_of(*player->name ? player->name : text_of(TEXT_YOU_AS_PLAYER));
}

struct phrase tables_label(const struct standing *row, enum charset charset, int width)
{
    if (!row->opponent)
        return draw_shorten(charset, name_of(row->player).text, width);
    return players_fit_pair(charset, name_of(row->player).text, "–", name_of(row->opponent).text,
                            width);
}

struct phrase tables_damaged(const struct results *results)
{
    const size_t count = results_damaged(results);

    return count ? SAY(TEXT_DAMAGED_LEFT_OUT, phrase_number(count).text) : phrase_of("");
}
