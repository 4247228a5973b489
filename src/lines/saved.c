/* Saved games, their replays and the standings, in line mode. */
#include "lines/lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "board/words.h"
#include "match/edits.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/saved_game.h"
#include "match/standings.h"

enum {
    GAMES_AT_ONCE = 10,
};

void lines_replay(const struct lines *lines, const struct record *record)
{
    const struct history *history = &record->history;
    const struct names names = players_full_names(record);
    const struct move_list list = move_list_of(record);

    LINES_SAY(lines, TEXT_LINES_GAME, history_game(history)->title, names.of[SIDE_FIRST],
              names.of[SIDE_SECOND]);
    for (size_t ply = 0; ply <= list.length; ply++)
        lines_say_story(lines, &list, ply, &names);
    lines_say_position(lines, history, &names);
    lines_say(lines, words_result(history, &names).text);
}

static void read_list(struct lines *lines)
{
    catalogue_free(&lines->games);

    const int error = session_list_games(lines->session, &lines->games);
    if (error)
        LINES_SAY(lines, TEXT_CANNOT_LIST, faults_of_system(error));
    else if (lines->games.count == 0)
        lines_say(lines, text_of(TEXT_NO_SAVED_GAMES));
}

static void say_game(const struct lines *lines, size_t index)
{
    const struct saved_game saved = saved_game_read(&lines->games, index, lines->printer.charset);
    struct phrase row = saved.detail;

    if (saved.entry.game)
        row = SAY(TEXT_LINES_SAVED_GAME, saved_game_date(&lines->games, index, true).text,
                  saved.entry.game->title, saved.names.of[SIDE_FIRST], saved.names.of[SIDE_SECOND],
                  phrase_number(saved.entry.turns).text,
                  *saved.detail.text ? saved.detail.text : text_of(TEXT_LINES_UNFINISHED));
    phrase_add(&row, " ", players_standing_of(&saved.entry));
    LINES_FILL(lines, "{1}. {2}", phrase_number(index + 1).text, row.text);
}

static void say_which_game(const struct lines *lines)
{
    if (lines->games.count)
        LINES_SAY(lines, lines->games.count > 1 ? TEXT_LINES_WHICH_GAME : TEXT_LINES_THE_ONE_GAME,
                  phrase_number(lines->games.count).text);
}

/* The index that the argument names; the number of games if it names none. */
static size_t index_named(const struct lines *lines)
{
    char *end = NULL;
    const unsigned long number = strtoul(lines->argument, &end, 10);

    return number >= 1 && number <= lines->games.count && !*end ? number - 1 : lines->games.count;
}

static void say_page(const struct lines *lines)
{
    const size_t count = lines->games.count;
    const size_t first = index_named(lines) < count ? index_named(lines) : 0;

    for (size_t index = first; index < count && index < first + GAMES_AT_ONCE; index++)
        say_game(lines, index);
    if (first + GAMES_AT_ONCE < count)
        LINES_SAY(lines, TEXT_LINES_MORE_GAMES, phrase_number(first + GAMES_AT_ONCE + 1).text);
}

/* The games that match the argument, each with the number that it has in the whole list. */
static void say_matches(const struct lines *lines)
{
    const char *filter = lines->argument + (*lines->argument == '/');
    size_t count = 0;

    for (size_t index = 0; index < lines->games.count; index++) {
        const struct saved_game saved =
            saved_game_read(&lines->games, index, lines->printer.charset);

        if (saved_game_matches(&lines->games, index, &saved.entry, filter)) {
            say_game(lines, index);
            count++;
        }
    }
    if (count == 0 && lines->games.count)
        lines_say(lines, text_of(TEXT_NO_GAME_MATCHES));
}

static void list_games(struct lines *lines)
{
    read_list(lines);
    if (lines->argument[strspn(lines->argument, ASCII_DIGITS)])
        say_matches(lines);
    else
        say_page(lines);
    say_which_game(lines);
}

static bool find_game(struct lines *lines, size_t *index)
{
    if (lines->games.count == 0)
        read_list(lines);
    *index = index_named(lines);
    if (*index == lines->games.count)
        say_which_game(lines);
    return *index < lines->games.count;
}

static bool load(struct lines *lines, struct loaded_game *loaded)
{
    struct phrase problem = {""};
    size_t index = 0;
    const bool is_loaded =
        find_game(lines, &index) && saved_game_load(&lines->games, index, loaded, &problem);

    lines_say(lines, problem.text);
    return is_loaded;
}

static void resume(struct lines *lines)
{
    struct loaded_game loaded;
    size_t index = 0;

    if (!find_game(lines, &index))
        return;
    lines_go(lines, PLACE_MENU); /* which saves the game in play: it may be this very one */
    if (!load(lines, &loaded))
        return;
    match_resume(lines->match, &loaded);
    lines_game_open(lines, "");
}

static void replay(struct lines *lines)
{
    struct loaded_game loaded;

    if (!load(lines, &loaded))
        return;
    lines_replay(lines, &loaded.record);
    LINES_SAY(lines, TEXT_LINES_FILE, loaded.file.path.text);
    load_free(&loaded);
}

void lines_saved_study(struct lines *lines)
{
    struct loaded_game loaded;

    match_secure(lines->match);
    if (!load(lines, &loaded))
        return;
    saved_prepare(&loaded);
    lines_study_open(lines, &loaded);
    load_free(&loaded);
}

static void ask_to_delete(struct lines *lines)
{
    if (!find_game(lines, &lines->to_delete))
        return;
    lines_go(lines, PLACE_DELETING);
    say_game(lines, lines->to_delete);
    lines_say(lines, text_of(TEXT_ASK_DELETE));
    lines_say(lines, text_of(TEXT_LINES_ANSWER));
}

static void return_to_menu(struct lines *lines, const char *news)
{
    lines_go(lines, PLACE_MENU);
    lines_say(lines, news);
    lines_say_menu(lines);
}

static void delete_game(struct lines *lines)
{
    return_to_menu(lines, edits_delete(lines->session, &lines->games, lines->to_delete).news.text);
}

/* The latest game that someone played; its `game` is NULL if there is none. */
static struct result latest_of(const struct lines *lines, const struct player *player)
{
    const struct results *results = session_results(lines->session);

    for (size_t i = 0; i < results->catalogue.count; i++)
        if (player_find(results->entries[i].sides, 2, player) < 2)
            return results->entries[i];
    return (struct result){.game = NULL};
}

void lines_saved_rename(struct lines *lines, const struct player *old, const struct player *right)
{
    const bool is_everywhere = lines_is_word(lines->argument, TEXT_TYPE_ALL_GAMES);
    size_t index = 0;

    if (!is_everywhere && !find_game(lines, &index))
        return;

    const struct result game = is_everywhere
                                   ? latest_of(lines, old)
                                   : saved_game_read(&lines->games, index, CHARSET_UNICODE).entry;
    struct player pair[] = {game.sides[SIDE_FIRST], game.sides[SIDE_SECOND]};
    size_t side = player_find(pair, 2, old);
    for (size_t each = 0; game.game && each < 2 && side == 2; each++)
        if (player_is_nameless(&pair[each]) &&
            lines_is_word(old->name, kit_of(game.game)->sides[each]))
            side = each;
    if (!game.game || side == 2) {
        LINES_SAY(lines, TEXT_LINES_NO_SUCH_NAME, old->name);
        return;
    }
    pair[side] = *right;
    lines_go(lines, PLACE_MENU); /* the game in play may be one of them */
    return_to_menu(lines, edits_rename_saved(lines->session, game, pair, is_everywhere).news.text);
}

static void keep_game(struct lines *lines)
{
    return_to_menu(lines, text_of(TEXT_LINES_KEPT));
}

static void continue_latest(struct lines *lines)
{
    struct latest_report report;

    if (session_continue(lines->session, &report))
        lines_game_open(lines,
                        *report.damaged ? faults_of_load(report.damaged, &report.error).text : "");
    else
        LINES_SAY(lines, TEXT_REFUSED, text_of(TEXT_TYPE_CONTINUE),
                  faults_of_resume(report.system).text);
}

static void say_table(const struct lines *lines, const struct standings *standings)
{
    for (const struct standing *row = standings->rows; row < standings->rows + standings->count;
         row++)
        LINES_SAY(lines, TEXT_LINES_STANDING,
                  standings_label(row, lines->printer.charset, PHRASE_SIZE).text,
                  standings_figure(row, FIGURE_GAMES).text, standings_figure(row, FIGURE_WON).text,
                  standings_figure(row, FIGURE_DRAWN).text, standings_figure(row, FIGURE_LOST).text,
                  standings_figure(row, FIGURE_POINTS).text);
}

static bool read_scope(const char *words, struct standings_scope *scope)
{
    while (*words) {
        const struct phrase word = phrase_take_word(&words);

        if (game_find(word.text))
            scope->game = game_find(word.text);
        else if (lines_is_word(word.text, TEXT_TODAY))
            scope->is_today = true;
        else
            return false;
    }
    return true;
}

static void say_standings(struct lines *lines)
{
    struct standings_scope scope = {NULL, false};
    size_t count = 0;

    if (!read_scope(lines->argument, &scope)) {
        LINES_SAY(lines, TEXT_LINES_WHICH_STANDINGS, words_game_names().text);
        return;
    }

    const struct results *results = session_results(lines->session);
    for (enum standings_table table = TABLE_PEOPLE; table < TABLE_COUNT; table++) {
        struct standings standings;

        standings_make(&standings, results, table, scope);
        if (standings.count)
            LINES_FILL(lines, "{1} ({2}):", standings_title(table),
                       standings_scope_name(scope).text);
        say_table(lines, &standings);
        count += standings.count;
        standings_free(&standings);
    }
    if (results->error)
        LINES_SAY(lines, TEXT_CANNOT_LIST, faults_of_system(results->error));
    else if (count == 0)
        lines_say(lines, standings_empty(TABLE_PEOPLE, scope).text);
    lines_say(lines, standings_damaged(results).text);
}

const struct line_word lines_saved_words[] = {
    {TEXT_TYPE_CONTINUE, TEXT_MEANS_CONTINUE, ANYWHERE & ~PLACE_GAME, .run = continue_latest},
    {TEXT_TYPE_STANDINGS, TEXT_MEANS_STANDINGS, ANYWHERE, .run = say_standings},
    {TEXT_TYPE_GAMES, TEXT_MEANS_GAMES, ANYWHERE, .run = list_games},
    {TEXT_TYPE_RESUME, TEXT_NONE, ANYWHERE, .run = resume},
    {TEXT_TYPE_REPLAY, TEXT_NONE, ANYWHERE, .run = replay},
    {TEXT_TYPE_DELETE, TEXT_NONE, ANYWHERE, .run = ask_to_delete},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_DELETING, .run = delete_game},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_DELETING, .run = keep_game},
    {.word = TEXT_NONE},
};
