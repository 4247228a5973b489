#include "match/standings.h"

#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "match/match_words.h"

static void add_result(struct score *score, const struct result *entry, enum side side)
{
    const enum side winner = entry->outcome.winner;

    score->games[side == SIDE_FIRST ? winner : side_turned(winner)]++;
}

/* Whether a game gives the player of a side a line in a table. */
static bool belongs(const struct result *entry, enum side side, enum standings_table table)
{
    const struct player *player = &entry->sides[side];
    const struct player *opponent = &entry->sides[side_opponent(side)];

    if (table == TABLE_COMPUTER || opponent->level)
        return table == TABLE_COMPUTER && opponent->level;
    return *player->name &&
           (table == TABLE_PEOPLE || (*opponent->name && player_compare(player, opponent) < 0));
}

static int by_names(const struct standing *a, const struct standing *b)
{
    const int order = player_compare(a->player, b->player);

    return order || !a->opponent ? order : player_compare(a->opponent, b->opponent);
}

static int by_names_alone(const void *left, const void *right)
{
    return by_names(left, right);
}

/* By points, and then by the fewer games that it took to win them. */
static int by_merit(const void *left, const void *right)
{
    const struct standing *a = left;
    const struct standing *b = right;
    int64_t order = score_halves(b->score, SIDE_FIRST) - score_halves(a->score, SIDE_FIRST);

    if (!order)
        order = score_games(a->score) - score_games(b->score);
    return order ? (order > 0) - (order < 0) : by_names(a, b);
}

static int by_games(const void *left, const void *right)
{
    const struct standing *a = left;
    const struct standing *b = right;
    const int64_t order = score_games(b->score) - score_games(a->score);

    return order ? (order > 0) - (order < 0) : by_names(a, b);
}

/* Adds up the lines that have the same names. */
static void merge(struct standings *standings)
{
    struct standing *rows = standings->rows;
    size_t count = 0;

    qsort(rows, standings->count, sizeof *rows, by_names_alone);
    for (size_t i = 0; i < standings->count; i++)
        if (count && by_names(&rows[count - 1], &rows[i]) == 0)
            for (enum side side = SIDE_FIRST; side <= SIDE_NONE; side++)
                rows[count - 1].score.games[side] += rows[i].score.games[side];
        else
            rows[count++] = rows[i];
    standings->count = count;
}

struct name_use {
    const struct player *player;
};

static int by_player(const void *left, const void *right)
{
    return player_compare(((const struct name_use *)left)->player,
                          ((const struct name_use *)right)->player);
}

/* The players lie in the results' order, so the lower address is in the later game. */
static int by_player_and_time(const void *left, const void *right)
{
    const int order = by_player(left, right);

    if (order)
        return order;
    return ((const struct name_use *)left)->player < ((const struct name_use *)right)->player ? -1
                                                                                              : 1;
}

static const struct player *look_up(const struct name_use names[], size_t count,
                                    const struct player *player)
{
    const struct name_use *found =
        player ? bsearch(&(struct name_use){player}, names, count, sizeof *names, by_player) : NULL;

    return found ? found->player : player;
}

/* Spells each name as the latest game of all does, so that every table agrees. */
static bool respell(struct standings *standings, const struct results *results)
{
    const size_t total = 2 * results->catalogue.count;
    struct name_use *names = calloc(total + 1, sizeof *names);
    size_t count = 0;

    if (!names)
        return false;
    for (size_t i = 0; i < total; i++)
        names[i].player = &results->entries[i / 2].sides[i % 2];
    qsort(names, total, sizeof *names, by_player_and_time);
    for (size_t i = 0; i < total; i++)
        if (count == 0 || by_player(&names[count - 1], &names[i]) != 0)
            names[count++] = names[i];
    for (struct standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        row->player = look_up(names, count, row->player);
        row->opponent = look_up(names, count, row->opponent);
    }
    free(names);
    return true;
}

static void rank(struct standings *standings, enum standings_table table)
{
    for (struct standing *row = standings->rows; row < standings->rows + standings->count; row++)
        if (table == TABLE_PAIRS && row->score.games[SIDE_FIRST] < row->score.games[SIDE_SECOND])
            *row = (struct standing){row->opponent, row->player, score_turned(row->score)};
    if (table != TABLE_COMPUTER)
        qsort(standings->rows, standings->count, sizeof *standings->rows,
              table == TABLE_PEOPLE ? by_merit : by_games);
}

bool standings_make(struct standings *standings, const struct results *results,
                    enum standings_table table, struct standings_scope scope)
{
    const struct day today = day_of(time(NULL));

    *standings =
        (struct standings){calloc(2 * results->catalogue.count + 1, sizeof *standings->rows), 0};
    if (!standings->rows)
        return false;
    for (size_t i = 0; i < results->catalogue.count; i++) {
        const struct result *entry = &results->entries[i];

        if (!result_stands(entry) || (scope.game && entry->game != scope.game) ||
            (scope.is_today && strcmp(entry->day.text, today.text) != 0))
            continue;
        for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            struct standing row = {
                &entry->sides[side],
                .opponent = table == TABLE_PEOPLE ? NULL : &entry->sides[side_opponent(side)]};

            add_result(&row.score, entry, side);
            if (belongs(entry, side, table))
                standings->rows[standings->count++] = row;
        }
    }
    merge(standings);
    rank(standings, table);
    return respell(standings, results);
}

void standings_free(struct standings *standings)
{
    free(standings->rows);
    *standings = (struct standings){NULL, 0};
}

void standings_add(struct score *score, const struct result *result, const struct player pair[2])
{
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND && result_stands(result); side++)
        if (player_same(&result->sides[side], &pair[SIDE_FIRST]) &&
            player_same(&result->sides[side_opponent(side)], &pair[SIDE_SECOND]))
            add_result(score, result, side);
}

struct score standings_score(const struct results *results, const struct player pair[2])
{
    struct score score = {{0}};

    for (size_t i = 0; i < results->catalogue.count && player_pair_is_known(pair); i++)
        standings_add(&score, &results->entries[i], pair);
    return score;
}

size_t standings_recent(const struct results *results, bool is_today, struct player people[],
                        size_t most)
{
    const struct day today = day_of(time(NULL));
    size_t count = 0;

    for (size_t i = 0; i < results->catalogue.count; i++) {
        const struct result *entry = &results->entries[i];

        for (enum side side = SIDE_FIRST; side <= SIDE_SECOND && count < most; side++)
            if (*entry->sides[side].name &&
                (!is_today || strcmp(entry->day.text, today.text) == 0) &&
                player_find(people, count, &entry->sides[side]) == count)
                people[count++] = entry->sides[side];
    }
    return count;
}

const char *standings_title(enum standings_table table)
{
    static const struct text *const titles[TABLE_COUNT] = {TEXT_PLAYERS, TEXT_HEAD_TO_HEAD,
                                                           TEXT_AGAINST_COMPUTER};

    return text_of(titles[table]);
}

struct phrase standings_empty(enum standings_table table, struct standings_scope scope)
{
    const struct phrase game =
        scope.game ? SAY(TEXT_GAME_OF, scope.game->title) : phrase_of(text_of(TEXT_ANY_GAME));

    if (scope.is_today)
        return SAY(table == TABLE_COMPUTER ? TEXT_NO_COMPUTER_TODAY : TEXT_NO_PEOPLE_TODAY,
                   game.text);
    return SAY(table == TABLE_COMPUTER ? TEXT_NO_COMPUTER_YET : TEXT_NO_PEOPLE_YET, game.text);
}

struct phrase standings_scope_name(struct standings_scope scope)
{
    return PHRASE_FILL("{1}, {2}", text_of(scope.is_today ? TEXT_TODAY : TEXT_ALL_TIME),
                       scope.game ? scope.game->title : text_of(TEXT_BOTH_GAMES));
}

const char *standings_heading(enum figure figure)
{
    static const struct text *const headings[FIGURE_COUNT] = {TEXT_COLUMN_GAMES, TEXT_COLUMN_WON,
                                                              TEXT_COLUMN_DRAWN, TEXT_COLUMN_LOST,
                                                              TEXT_COLUMN_POINTS};

    return text_of(headings[figure]);
}

struct phrase standings_figure(const struct standing *row, enum figure figure)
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
        return SAY(TEXT_COMPUTER, level_text(player->level).text);
    return phrase_of(*player->name ? player->name : text_of(TEXT_YOU_AS_PLAYER));
}

struct phrase standings_label(const struct standing *row, enum charset charset, int width)
{
    if (!row->opponent)
        return draw_shorten(charset, name_of(row->player).text, width);
    return players_fit_pair(charset, name_of(row->player).text,
                            words_are_spoken() ? text_of(TEXT_AGAINST) : "–",
                            name_of(row->opponent).text, width);
}

struct phrase standings_damaged(const struct results *results)
{
    const size_t count = results_damaged(results);

    return count ? SAY(TEXT_DAMAGED_LEFT_OUT, phrase_number(count).text) : phrase_of("");
}
